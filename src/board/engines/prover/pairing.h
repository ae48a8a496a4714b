/* Rows as sets of up to 64 cells, and pairings of them. */
#ifndef BOARD_ENGINES_PROVER_PAIRING_H
#define BOARD_ENGINES_PROVER_PAIRING_H

#include <stdbool.h>
#include <stdint.h>

enum { ROW_SET_CELLS = 64, ROW_SET_MAX = 128 };

/* Each row is the cells that Maker still lacks, a bit for each. */
struct row_set {
    int count;
    uint64_t rows[ROW_SET_MAX];
};

/* Inline, since without a CPU flag the compiler's own is a call. */
static inline int cells_count(uint64_t cells)
{
    cells -= cells >> 1 & UINT64_C(0x5555555555555555);
    cells = (cells & UINT64_C(0x3333333333333333)) + (cells >> 2 & UINT64_C(0x3333333333333333));
    cells = (cells + (cells >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(cells * UINT64_C(0x0101010101010101) >> 56);
}

static inline uint64_t cell_bit(int cell)
{
    return UINT64_C(1) << cell;
}

/* Looks greedily for disjoint pairs of cells such that each row holds a pair. Breaker then wins by
 * answering each cell with its partner (Hales and Jewett, 1963). Gives the cells used. */
bool prover_pairing_find(const struct row_set *set, uint64_t *used);

#endif
