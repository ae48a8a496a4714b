/* Eller's algorithm. The columns that are joined so far make a ring, in order. */
#include "maze/generate/algorithms/field.h"

/* Passages cannot cross, so two neighbours are joined just if one follows the other in a ring. */
static void make_row(const struct maze_row_maker *maker, uint8_t *row, bool is_last)
{
    uint32_t *next = maker->scratch, *previous = maker->scratch + maker->cols;

    for (uint32_t col = 0; maker->is_first && col < maker->cols; col++)
        next[col] = previous[col] = col;
    for (uint32_t col = 0; col < maker->cols; col++) {
        const uint32_t right = col + 1;

        if (right < maker->cols && next[col] != right && (is_last || maze_toss(maker))) {
            next[previous[right]] = next[col];
            previous[next[col]] = previous[right];
            next[col] = right;
            previous[right] = col;
            row[col] |= MAZE_OPEN_RIGHT;
        }
        if (is_last || (next[col] != col && maze_toss(maker))) {
            next[previous[col]] = next[col];
            previous[next[col]] = previous[col];
            next[col] = previous[col] = col;
        } else {
            row[col] |= MAZE_OPEN_DOWN;
        }
    }
}

const struct maze_generator maze_generator_eller = {"eller", .make_row = make_row,
                                                    .scratch_words = 2};
