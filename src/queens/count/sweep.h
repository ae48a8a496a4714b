/* Backtracking over many boards at once: each row keeps a stack of partial boards, and they move
 * down a row in batches, which fill the lanes of a vector. Memory is fixed. */
#ifndef QUEENS_COUNT_SWEEP_H
#define QUEENS_COUNT_SWEEP_H

#include "queens/bit_rows.h"
#include "queens/count/simd.h"

enum { SWEEP_MAX_YIELD = 3 * KERNEL_BATCH };

struct queens_sweep;

/* For up to `size` rows, on one thread. Returns NULL if there is no memory. */
struct queens_sweep *queens_sweep_new(const struct queens_simd *kernel, unsigned size);
void queens_sweep_free(struct queens_sweep *sweep); /* Accepts NULL. */

/* Starts over, to put one queen in each of `rows` and each of `columns`, which are equally many. */
void queens_sweep_start(struct queens_sweep *sweep, const struct queens_bit_rows *rows,
                        uint32_t columns);

/* Returns up to SWEEP_MAX_YIELD more placements, each lacking only its last queen, which is sure
 * to fit. They are valid until the next call. A count of 0 means that there are no more. */
struct states queens_sweep_next(struct queens_sweep *sweep);

#endif
