#ifndef MAZE_GENERATE_SHAPE_H
#define MAZE_GENERATE_SHAPE_H

#include <stdint.h>

#include "base/error.h"

enum { MAZE_CELLS_MAX = INT32_MAX };

/* Which squares of a rectangle lie inside a shape. */
struct maze_mask {
    bool *inside; /* Row by row. The owner frees it. */
    size_t rows, cols;
};

/* Cells that are connected. Each but the first lies beside one before it. */
struct maze_part {
    const uint32_t *cells; /* NULL for all the cells of the rectangle, in reading order. */
    uint32_t count;
};

/* A mask at the size of a maze, split into its parts. Cells are numbered in reading order. */
struct maze_shape {
    struct maze_part *parts;
    size_t part_count, largest;
    uint32_t *cells; /* Those of all the parts. */
};

/* Stretches `mask` to a size of at most MAZE_CELLS_MAX. A cell is inside if at least half of what
 * it covers is. Fails if no part has two cells. Free the shape even after a failure. */
bool maze_shape_init(struct maze_shape *shape, const struct maze_mask *mask, size_t rows,
                     size_t cols, struct error *err);
void maze_shape_free(struct maze_shape *shape);

static inline uint32_t maze_part_cell(struct maze_part part, size_t index)
{
    return part.cells != NULL ? part.cells[index] : (uint32_t)index;
}

#endif
