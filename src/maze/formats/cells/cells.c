#include "maze/formats/cells/cells.h"

#include <stdlib.h>

#include "maze/ends/ends.h"
#include "maze/ends/openings.h"

enum {
    CODES = 1 << MAZE_SIDES,
    DISAGREEMENT_WEIGHT = 4, /* Against a gap in the border, which a sound maze may have. */
    DAMAGED_KINDS_MIN = 6,   /* A drawing has fewer kinds of square than damaged codes have. */
};

/* How often each code occurs: in all, along each border, and before each other code. */
struct histogram {
    size_t all[CODES], border[MAZE_SIDES][CODES];
    size_t across[CODES][CODES], down[CODES][CODES];
};

/* One way to read the codes, and what is wrong with it. */
struct order {
    unsigned bits[MAZE_SIDES];
    bool set_is_wall;
    size_t disagreements, gaps;
};

bool maze_cells_init(struct maze_cells *cells, size_t rows, size_t cols, struct error *err)
{
    *cells = (struct maze_cells){.rows = rows, .cols = cols};
    if (rows == 0 || cols == 0)
        return error_set(err, "no maze: it has no cells");
    if (!maze_size_allowed(rows, cols, err))
        return false;
    cells->codes = calloc(rows, cols);
    return cells->codes != NULL || error_no_memory(err);
}

void maze_cells_free(struct maze_cells *cells)
{
    free(cells->codes);
    cells->codes = NULL;
}

/* The cell on that side, which may lie beyond the border. */
static struct maze_point beside(size_t row, size_t col, enum maze_side side)
{
    return (struct maze_point){row + (side == MAZE_SOUTH) - (side == MAZE_NORTH),
                               col + (side == MAZE_EAST) - (side == MAZE_WEST)};
}

static bool is_within(const struct maze_cells *cells, struct maze_point point)
{
    return point.row < cells->rows && point.col < cells->cols;
}

static bool has_bit(const struct maze_cells *cells, struct maze_point point, enum maze_side side)
{
    return (*maze_code_at(cells, point.row, point.col) >> side & 1U) != 0;
}

static bool is_border_mostly_set(const struct maze_cells *cells, enum maze_side side)
{
    const bool is_flat = side == MAZE_NORTH || side == MAZE_SOUTH;
    const size_t length = is_flat ? cells->cols : cells->rows;
    struct maze_point point = {side == MAZE_SOUTH ? cells->rows - 1 : 0,
                               side == MAZE_EAST ? cells->cols - 1 : 0};
    size_t set = 0;

    for (; is_within(cells, point); ++*(is_flat ? &point.col : &point.row))
        set += has_bit(cells, point, side);
    return set * 2 >= length;
}

void maze_cells_mirror(struct maze_cells *cells, enum maze_side side)
{
    const enum maze_side opposite = (side + 2) % MAZE_SIDES;
    const bool border = is_border_mostly_set(cells, side);

    for (size_t row = 0; row < cells->rows; row++) {
        for (size_t col = 0; col < cells->cols; col++) {
            const struct maze_point other = beside(row, col, opposite);

            if (is_within(cells, other) ? has_bit(cells, other, side) : border)
                *maze_code_at(cells, row, col) |= (uint8_t)(1U << opposite);
        }
    }
}

static void count_codes(const struct maze_cells *cells, struct histogram *counts)
{
    *counts = (struct histogram){0};
    for (size_t row = 0; row < cells->rows; row++) {
        const uint8_t *codes = maze_code_at(cells, row, 0);

        counts->border[MAZE_WEST][codes[0]]++;
        counts->border[MAZE_EAST][codes[cells->cols - 1]]++;
        for (size_t col = 0; col < cells->cols; col++) {
            counts->all[codes[col]]++;
            if (col + 1 < cells->cols)
                counts->across[codes[col]][codes[col + 1]]++;
            if (row + 1 < cells->rows)
                counts->down[codes[col]][codes[col + cells->cols]]++;
        }
    }
    for (size_t col = 0; col < cells->cols; col++) {
        counts->border[MAZE_NORTH][*maze_code_at(cells, 0, col)]++;
        counts->border[MAZE_SOUTH][*maze_code_at(cells, cells->rows - 1, col)]++;
    }
}

static bool has_wall(const struct order *order, unsigned code, enum maze_side side)
{
    return (code >> order->bits[side] & 1U) == order->set_is_wall;
}

static void count_faults(const struct histogram *counts, struct order *order)
{
    for (unsigned code = 0; code < CODES; code++) {
        for (enum maze_side side = MAZE_NORTH; side < MAZE_SIDES; side++)
            order->gaps += has_wall(order, code, side) ? 0 : counts->border[side][code];
        for (unsigned next = 0; next < CODES; next++) {
            if (has_wall(order, code, MAZE_EAST) != has_wall(order, next, MAZE_WEST))
                order->disagreements += counts->across[code][next];
            if (has_wall(order, code, MAZE_SOUTH) != has_wall(order, next, MAZE_NORTH))
                order->disagreements += counts->down[code][next];
        }
    }
}

static size_t penalty(const struct order *order)
{
    return order->disagreements * DISAGREEMENT_WEIGHT + order->gaps;
}

/* Tries all orders of the bits. Among equals, walls in the order of the compass come first. */
static struct order best_order(const struct histogram *counts, enum maze_polarity polarity)
{
    struct order best = {.gaps = SIZE_MAX};

    for (unsigned choice = 0; choice < 2U << 2 * MAZE_SIDES; choice++) {
        struct order order = {
            {choice >> 6 & 3, choice >> 4 & 3, choice >> 2 & 3, choice & 3},
            .set_is_wall = choice >> 2 * MAZE_SIDES == 0,
        };
        unsigned used = 0;

        for (enum maze_side side = MAZE_NORTH; side < MAZE_SIDES; side++)
            used |= 1U << order.bits[side];
        if (used != CODES - 1 ||
            polarity == (order.set_is_wall ? MAZE_BITS_ARE_WAYS : MAZE_BITS_ARE_WALLS))
            continue;
        count_faults(counts, &order);
        if (penalty(&order) < penalty(&best))
            best = order;
    }
    return best;
}

/* In how many cells the most one-sided bit has its rarer value. */
static size_t least_variety(const struct histogram *counts, size_t cells)
{
    size_t least = cells;

    for (unsigned bit = 0; bit < MAZE_SIDES; bit++) {
        size_t set = 0;

        for (unsigned code = 0; code < CODES; code++)
            set += code >> bit & 1U ? counts->all[code] : 0;
        least = MIN(least, MIN(set, cells - set));
    }
    return least;
}

bool maze_are_wall_codes(const struct maze_cells *cells)
{
    const size_t count = cells->rows * cells->cols, border = 2 * (cells->rows + cells->cols);
    struct histogram counts;
    size_t kinds = 0;

    count_codes(cells, &counts);
    for (unsigned code = 0; code < CODES; code++)
        kinds += counts.all[code] > 0;

    const struct order order = best_order(&counts, cells->polarity);
    const size_t variety = least_variety(&counts, count);
    if (variety == 0 || order.gaps * (count < CODES ? 5 : 3) > border)
        return false;
    /* By chance, neighbours would disagree about half of the walls: one for each cell. */
    return order.disagreements == 0 || (order.disagreements * 3 <= count &&
                                        kinds >= DAMAGED_KINDS_MIN && variety * 10 >= count);
}

static bool check_neighbours(const struct maze *maze, const struct maze_cells *cells,
                             const struct order *order, struct error *err)
{
    for (size_t i = 0; order->disagreements > 0 && i < cells->rows * cells->cols; i++) {
        const size_t row = i / cells->cols, col = i % cells->cols;

        for (enum maze_side side = MAZE_EAST; side <= MAZE_SOUTH; side++) {
            const struct maze_point other = beside(row, col, side);

            if (is_within(cells, other) &&
                has_wall(order, cells->codes[i], side) !=
                    has_wall(order, *maze_code_at(cells, other.row, other.col),
                             (side + 2) % MAZE_SIDES))
                return error_at(err, maze->line + (cells->has_line_for_row ? row : 0),
                                "cells %zu,%zu and %zu,%zu disagree about the wall between them",
                                row, col, other.row, other.col);
        }
    }
    return true;
}

static void carve(struct maze_grid *grid, const struct maze_cells *cells, const struct order *order)
{
    for (size_t row = 0; row < cells->rows; row++) {
        for (size_t col = 0; col < cells->cols; col++) {
            const size_t at = maze_cell_at(grid, row, col);

            maze_set(grid, at, MAZE_FLOOR);
            for (enum maze_side side = MAZE_NORTH; side < MAZE_SIDES; side++)
                maze_set(grid, at + maze_offset(grid, 2 * side),
                         has_wall(order, *maze_code_at(cells, row, col), side) ? MAZE_WALL
                                                                               : MAZE_FLOOR);
        }
    }
}

bool maze_from_cells(struct maze *maze, const struct maze_cells *cells,
                     const struct maze_hints *hints, struct error *err)
{
    const size_t rows = 2 * cells->rows + 1, cols = 2 * cells->cols + 1;
    struct histogram counts;

    count_codes(cells, &counts);

    const struct order order = best_order(&counts, cells->polarity);
    if (!check_neighbours(maze, cells, &order, err) ||
        !maze_grid_init(&maze->grid, rows, cols, 2, err) ||
        (hints->puzzle != NULL && !maze_grid_init(&maze->trail, rows, cols, 2, err)))
        return false;
    carve(&maze->grid, cells, &order);
    if (hints->wall_count + hints->cost_count > 0)
        maze_doubt(maze, "its cells have no symbols, so ignored --walls and --cost");
    if (hints->use == MAZE_TO_QUERY)
        return true;
    if (!maze_find_ends(maze, hints, err))
        return false;
    if (hints->use == MAZE_TO_SOLVE) {
        maze_doubt_ends(maze);
        maze_doubt_bottom(maze);
    }
    return true;
}
