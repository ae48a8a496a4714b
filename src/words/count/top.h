/* Saves spelling, copying and sorting the words that cannot be among the most frequent. */
#ifndef WORDS_COUNT_TOP_H
#define WORDS_COUNT_TOP_H

#include "words/count/tally.h"

/* Drops from unfinished tallies of one group only words that are not among the `top` most frequent
 * that pass their filter. Fails for lack of memory. */
bool word_top_prune(struct word_tally *tallies, unsigned count, uint64_t top);

#endif
