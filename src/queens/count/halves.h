/* Counts the placements of a split by listing its top and bottom halves, each as a key of the
 * diagonals that reach the other half, and joining the two lists. */
#ifndef QUEENS_COUNT_HALVES_H
#define QUEENS_COUNT_HALVES_H

#include "queens/count/simd.h"
#include "queens/count/split.h"

struct queens_halves;

/* Working memory for one thread, for boards of `size` rows. Lists longer than `list_keys` are
 * taken in parts of about that length. Returns NULL if there is no memory. */
struct queens_halves *queens_halves_new(const struct queens_simd *kernel, unsigned size,
                                        size_t list_keys);
void queens_halves_free(struct queens_halves *halves); /* Accepts NULL. */

/* The number of placements that `split` stands for. */
__uint128_t queens_halves_count(struct queens_halves *halves, const struct queens_split *split);

#endif
