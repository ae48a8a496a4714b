/* Counts the placements of a split by listing its top and bottom halves, each as a key of the
 * diagonals that reach the other half, and joining the two lists. */
#ifndef QUEENS_HALVES_H
#define QUEENS_HALVES_H

#include "queens/kernel.h"
#include "queens/split.h"

struct halves;

/* Working memory for one thread, for boards of `size` rows. Lists longer than `list_keys` are
 * taken in parts of about that length. Returns NULL if there is no memory. */
struct halves *halves_new(const struct kernel *kernel, unsigned size, size_t list_keys);
void halves_free(struct halves *halves); /* Accepts NULL. */

/* The number of placements that `split` stands for. */
__uint128_t halves_count(struct halves *halves, const struct split *split);

#endif
