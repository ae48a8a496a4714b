/* The diagonals that queens hold, and whether a board's queens leave each other alone. */
#ifndef QUEENS_ATTACKS_H
#define QUEENS_ATTACKS_H

#include "base/util.h"
#include "queens/board.h"

struct queens_attacks {
    uint32_t size;
    uint64_t *columns, *rising, *falling; /* A bit for each line. */
};

/* Notes the queens of `board`. The answer is no, naming two queens, if any attack each other.
 * Only after a yes is there something for queens_attacks_free() to release. */
enum queens_outcome queens_attacks_init(struct queens_attacks *attacks,
                                        const struct queens_board *board, struct error *err);
void queens_attacks_free(struct queens_attacks *attacks);

/* Whether `board` is a placement: a queen in each row, and none attacked. */
enum queens_outcome queens_check(const struct queens_board *board, struct error *err);

static inline bool queens_line_is_held(const uint64_t *lines, uint32_t line)
{
    return (lines[line / 64] >> (line % 64)) & 1;
}

static inline void queens_toggle_line(uint64_t *lines, uint32_t line)
{
    lines[line / 64] ^= UINT64_C(1) << (line % 64);
}

static inline bool queens_attacks_on_diagonal(const struct queens_attacks *attacks, uint32_t row,
                                              uint32_t column)
{
    return queens_line_is_held(attacks->rising, attacks->size + column - row) ||
           queens_line_is_held(attacks->falling, row + column);
}

static ALWAYS_INLINE void queens_attacks_prefetch(const struct queens_attacks *attacks,
                                                  uint32_t row, uint32_t column)
{
    __builtin_prefetch(&attacks->rising[(attacks->size + column - row) / 64]);
    __builtin_prefetch(&attacks->falling[(row + column) / 64]);
}

/* Takes or gives up the two diagonals through a square. */
static inline void queens_attacks_toggle_diagonals(struct queens_attacks *attacks, uint32_t row,
                                                   uint32_t column)
{
    queens_toggle_line(attacks->rising, attacks->size + column - row);
    queens_toggle_line(attacks->falling, row + column);
}

#endif
