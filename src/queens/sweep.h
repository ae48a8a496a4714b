/* Backtracking over many boards at once: each row keeps a stack of partial boards, and they move
 * down a row in batches, which fill the lanes of a vector. Memory is fixed. */
#ifndef QUEENS_SWEEP_H
#define QUEENS_SWEEP_H

#include "queens/kernel.h"
#include "queens/rows.h"

enum { SWEEP_MAX_YIELD = 3 * KERNEL_BATCH };

struct sweep;

/* For up to `size` rows, on one thread. Returns NULL if there is no memory. */
struct sweep *sweep_new(const struct kernel *kernel, unsigned size);
void sweep_free(struct sweep *sweep); /* Accepts NULL. */

/* Starts over, to put one queen in each of `rows` and each of `columns`, which are equally many. */
void sweep_start(struct sweep *sweep, const struct rows *rows, uint32_t columns);

/* Returns up to SWEEP_MAX_YIELD more placements, each lacking only its last queen, which is sure
 * to fit. They are valid until the next call. A count of 0 means that there are no more. */
struct states sweep_next(struct sweep *sweep);

#endif
