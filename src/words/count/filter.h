/* Which words are reported, and how they are spelled. */
#ifndef WORDS_COUNT_FILTER_H
#define WORDS_COUNT_FILTER_H

#include "base/input.h"
#include "words/count/vocabulary.h"
#include "words/scan/spelling.h"

/* Starts as {.fold = ...}. Once it is filled, several threads may use it at once. */
struct word_filter {
    bool fold;
    bool restricted; /* only the words of `kept` pass */
    struct word_vocabulary stopped, kept;
};

enum word_filter_list { FILTER_STOP, FILTER_KEEP };

bool word_filter_add_word(struct word_filter *filter, enum word_filter_list list, struct span word,
                          struct error *err);

/* Adds a list in any form that tesuji-counts(5) describes. A failed read is left in `in`. */
bool word_filter_add_list(struct word_filter *filter, enum word_filter_list list, struct input *in,
                          struct error *err);

/* `word` is as a speller with the filter's `fold` gives it. */
bool word_filter_passes(const struct word_filter *filter, struct span word);

static inline bool word_filter_passes_all(const struct word_filter *filter)
{
    return !filter->restricted && filter->stopped.size == 0;
}

void word_filter_free(struct word_filter *filter);

#endif
