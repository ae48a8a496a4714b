/* Warns of a --find that can never succeed. */
#ifndef WORDS_CLI_ADVICE_H
#define WORDS_CLI_ADVICE_H

#include "words/cli/options.h"

/* The plan in `options` must be ready to run. Fails for lack of memory. */
bool word_advise_on_finds(const struct word_options *options, struct word_spelling spelling);

#endif
