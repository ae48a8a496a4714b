#include "maze/generate/shape.h"

#include <stdlib.h>

#include "base/memory.h"

struct range {
    size_t first, end;
};

/* The squares of a mask's side that lie under one of `cells` cells; at least one. */
static struct range range_under(size_t cell, size_t cells, size_t squares)
{
    if (cells > squares) {
        const size_t middle = (size_t)((2 * (uint64_t)cell + 1) * squares / (2 * cells));
        return (struct range){middle, middle + 1};
    }
    return (struct range){(size_t)((uint64_t)cell * squares / cells),
                          (size_t)(((uint64_t)cell + 1) * squares / cells)};
}

static bool is_mostly_inside(const struct maze_mask *mask, struct range rows, struct range cols)
{
    size_t inside = 0;

    for (size_t row = rows.first; row < rows.end; row++)
        for (size_t col = cols.first; col < cols.end; col++)
            inside += mask->inside[row * mask->cols + col];
    return 2 * inside >= (rows.end - rows.first) * (cols.end - cols.first);
}

/* Moves the part that holds `first` out of `left` and into `cells`, breadth first. */
static uint32_t take_part(const struct maze_mask *left, uint32_t first, uint32_t *cells)
{
    const uint32_t cols = (uint32_t)left->cols;
    uint32_t count = 1;

    cells[0] = first;
    left->inside[first] = false;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t cell = cells[i], col = cell % cols, row = cell / cols;
        const uint32_t neighbours[] = {row > 0 ? cell - cols : cell, col > 0 ? cell - 1 : cell,
                                       col + 1 < cols ? cell + 1 : cell,
                                       row + 1 < left->rows ? cell + cols : cell};

        for (size_t side = 0; side < COUNT(neighbours); side++) {
            if (left->inside[neighbours[side]])
                cells[count++] = neighbours[side];
            left->inside[neighbours[side]] = false;
        }
    }
    return count;
}

static bool split_into_parts(struct maze_shape *shape, const struct maze_mask *left)
{
    uint32_t *cells = shape->cells;
    size_t capacity = 0;

    for (uint32_t cell = 0; cell < left->rows * left->cols; cell++) {
        if (!left->inside[cell])
            continue;
        struct maze_part *parts =
            array_reserve(shape->parts, &capacity, shape->part_count + 1, sizeof *parts);
        if (parts == NULL)
            return false;
        shape->parts = parts;
        parts[shape->part_count] = (struct maze_part){cells, take_part(left, cell, cells)};
        if (parts[shape->part_count].count > parts[shape->largest].count)
            shape->largest = shape->part_count;
        cells += parts[shape->part_count++].count;
    }
    return true;
}

bool maze_shape_init(struct maze_shape *shape, const struct maze_mask *mask, size_t rows,
                     size_t cols, struct error *err)
{
    const struct maze_mask stretched = {calloc(rows, cols), rows, cols};

    *shape = (struct maze_shape){.cells = malloc(rows * cols * sizeof *shape->cells)};
    bool ok = stretched.inside != NULL && shape->cells != NULL;
    for (size_t cell = 0; ok && cell < rows * cols; cell++)
        stretched.inside[cell] = is_mostly_inside(mask, range_under(cell / cols, rows, mask->rows),
                                                  range_under(cell % cols, cols, mask->cols));
    ok = ok && split_into_parts(shape, &stretched);
    free(stretched.inside);
    if (!ok)
        return error_no_memory(err);
    if (shape->part_count == 0 || shape->parts[shape->largest].count < 2)
        return error_set(err, "the mask has no room: at %zux%zu, %s", cols, rows,
                         shape->part_count == 0 ? "no cell is inside its shape"
                                                : "no two cells of its shape are side by side");
    return true;
}

void maze_shape_free(struct maze_shape *shape)
{
    free(shape->parts);
    free(shape->cells);
}
