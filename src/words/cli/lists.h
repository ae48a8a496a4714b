/* Finds the lists that --stop and --only name. */
#ifndef WORDS_CLI_LISTS_H
#define WORDS_CLI_LISTS_H

#include "cli/options.h"
#include "words/filter/filter.h"

/* Adds them to `set`, which is one of the filter's. `wants_folding` if the text is taken to have
 * capitals that the shipped list of English lacks. Reports a failure. */
bool word_lists_add(struct word_filter *filter, struct word_set *set,
                    const struct string_list *names, bool wants_folding);

#endif
