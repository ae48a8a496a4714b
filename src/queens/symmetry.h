/* The eight ways to turn and mirror a board. */
#ifndef QUEENS_SYMMETRY_H
#define QUEENS_SYMMETRY_H

#include "queens/bit_rows.h"
#include "queens/board.h"

/* Whether no image of `placement` that also completes `board` comes before it in lexicographic
 * order. `scratch` has room for a placement. */
bool queens_symmetry_is_least(const struct queens_board *board, const uint32_t *placement,
                              uint32_t *scratch);

/* On an empty board whose first row is down to the one square in `first_column`, closes the edge
 * squares that are nearer to a corner: a queen there would give a lesser image. */
void queens_symmetry_close_corners(struct queens_bit_rows *rows, unsigned first_column);

/* The number of placements up to symmetry on an empty board of at most ROWS_MAX rows that has
 * `total` in all. It searches only for those that are symmetric themselves, which are few. */
__uint128_t queens_symmetry_count_classes(unsigned size, __uint128_t total);

#endif
