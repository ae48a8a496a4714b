/* Skips the lines that cannot hold any of a few given strings. */
#ifndef WORDS_SCAN_NEEDLES_H
#define WORDS_SCAN_NEEDLES_H

#include "words/simd/simd.h"

/* Adds a string of ASCII, which is found in either case. False if there are too many. */
bool word_needles_add(struct word_needles *needles, struct span text);

/* Finds the next lines, from the start of a line at `*end`, that are worth a look, and gives their
 * bounds. False if there are none. TEXT_PADDING bytes after `text` must be readable. */
bool word_needles_next_lines(const struct word_needles *needles, const struct word_simd *kernels,
                             struct span text, size_t *start, size_t *end);

#endif
