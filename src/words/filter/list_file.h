/* Reads a list of words in any form that tesuji-counts(5) describes. */
#ifndef WORDS_FILTER_LIST_FILE_H
#define WORDS_FILTER_LIST_FILE_H

#include "base/input.h"
#include "words/filter/filter.h"

/* Adds the words to `set`, which is one of the filter's. A failed read is left in `in`. */
bool word_list_file_read(struct word_filter *filter, struct word_set *set, struct input *in,
                         struct error *err);

#endif
