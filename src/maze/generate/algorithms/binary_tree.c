/* Each cell opens to the right or downwards. */
#include "maze/generate/algorithms/field.h"

static void make_row(const struct maze_row_maker *maker, uint8_t *row, bool is_last)
{
    for (size_t col = 0; col < maker->cols; col++) {
        if (col + 1 < maker->cols && (is_last || maze_toss(maker)))
            row[col] = MAZE_OPEN_RIGHT;
        else if (!is_last)
            row[col] = MAZE_OPEN_DOWN;
    }
}

const struct maze_generator maze_generator_binary_tree = {"binary-tree", .make_row = make_row};
