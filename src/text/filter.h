/* Which words are reported, and how they are spelled. */
#ifndef TEXT_FILTER_H
#define TEXT_FILTER_H

#include "base/input.h"
#include "text/spelling.h"
#include "text/vocabulary.h"

/* Starts as {.fold = ...}. Once it is filled, several threads may use it at once. */
struct filter {
    bool fold;
    bool restricted; /* only the words of `kept` pass */
    struct vocabulary stopped, kept;
};

enum filter_list { FILTER_STOP, FILTER_KEEP };

bool filter_add_word(struct filter *filter, enum filter_list list, struct span word,
                     struct error *err);

/* Adds a list in any form that tesuji-counts(5) describes. A failed read is left in `in`. */
bool filter_add_list(struct filter *filter, enum filter_list list, struct input *in,
                     struct error *err);

/* `word` is as a speller with the filter's `fold` gives it. */
bool filter_passes(const struct filter *filter, struct span word);

static inline bool filter_passes_all(const struct filter *filter)
{
    return !filter->restricted && filter->stopped.size == 0;
}

void filter_free(struct filter *filter);

#endif
