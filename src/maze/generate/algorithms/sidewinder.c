/* Each run of cells along a row has one way down. */
#include "maze/generate/algorithms/field.h"

static void make_row(const struct maze_row_maker *maker, uint8_t *row, bool is_last)
{
    const size_t cols = maker->cols;

    for (size_t col = 0, first = 0; col < cols; col++) {
        if (col + 1 < cols && (is_last || maze_toss(maker))) {
            row[col] |= MAZE_OPEN_RIGHT;
        } else if (!is_last) {
            row[first + random_below(maker->random, col + 1 - first)] |= MAZE_OPEN_DOWN;
            first = col + 1;
        }
    }
}

const struct maze_generator maze_generator_sidewinder = {"sidewinder", .make_row = make_row};
