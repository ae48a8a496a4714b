#include "maze/write/canvas.h"

#include <math.h>
#include <stdlib.h>

#include "maze/solve/cheapest.h"

static bool init(struct maze_canvas *canvas, size_t rows, size_t cols, struct error *err)
{
    *canvas = (struct maze_canvas){calloc(rows, cols), .rows = rows, .cols = cols};
    return canvas->paints != NULL || error_no_memory(err);
}

void maze_canvas_free(struct maze_canvas *canvas)
{
    free(canvas->paints);
    free(canvas->shades);
}

static uint8_t *paint_of(const struct maze_canvas *canvas, const struct maze *maze, size_t at)
{
    const struct maze_point point = maze_point_of(&maze->grid, at);
    return maze_paint_at(canvas, point.row, point.col);
}

/* Whether there is a wall on each post, or with `parity` 1, none in any cell. */
static bool keeps_lattice(const struct maze_canvas *canvas, size_t parity)
{
    if (canvas->rows % 2 == 0 || canvas->cols % 2 == 0 || canvas->rows < 3 || canvas->cols < 3)
        return false;
    for (size_t row = parity; row < canvas->rows; row += 2)
        for (size_t col = parity; col < canvas->cols; col += 2)
            if ((*maze_paint_at(canvas, row, col) == MAZE_PAINT_WALL) == parity)
                return false;
    return true;
}

/* The paint of the gap between two cells, if it is open. */
static uint8_t paint_between(uint8_t one, uint8_t other)
{
    const uint8_t low = MIN(one, other), high = MAX(one, other);

    if (low >= MAZE_PAINTS)
        return (uint8_t)((low + high) / 2);
    if (low != MAZE_PAINT_WALL && high >= MAZE_PAINTS)
        return high;
    return low <= MAZE_PAINT_PATH ? low : MAZE_PAINT_FLOOR;
}

/* Among thin walls a search marks only cells. This carries the paints from `least` to `most`,
 * a trace or shades, through the gaps between them. */
static void bridge_gaps(const struct maze_canvas *canvas, uint8_t *paints, uint8_t least,
                        uint8_t most)
{
    for (size_t row = 1; row + 1 < canvas->rows; row++) {
        const size_t across = row % 2 ? 1 : canvas->cols;

        for (size_t col = 1 + row % 2; col + 1 < canvas->cols; col += 2) {
            uint8_t *gap = &paints[row * canvas->cols + col];
            const uint8_t paint = paint_between(*(gap - across), *(gap + across));

            if (*gap == MAZE_PAINT_FLOOR && paint >= least && paint <= most)
                *gap = paint;
        }
    }
}

static void copy_grid(const struct maze_canvas *canvas, uint8_t *paints,
                      const struct maze_grid *grid)
{
    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col++)
            *paints++ = (uint8_t)maze_get(grid, maze_at(grid, row, col));
}

static void copy_ends(struct maze_canvas *canvas, const struct maze *maze, enum maze_source least)
{
    for (size_t i = 0; i < maze->ends.goals.count && maze->goal_source >= least; i++)
        *paint_of(canvas, maze, maze->ends.goals.at[i]) = MAZE_PAINT_GOAL;
    if (maze->start_source >= least)
        *paint_of(canvas, maze, maze->ends.start) = MAZE_PAINT_START;
    if (maze->grid.step > 1)
        bridge_gaps(canvas, canvas->paints, MAZE_PAINT_TRIED, MAZE_PAINT_TRIED);
    canvas->has_cells =
        maze->grid.step > 1 || (keeps_lattice(canvas, 0) && keeps_lattice(canvas, 1));
}

static void copy_trail(const struct maze_canvas *canvas, const struct maze *maze)
{
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            const enum maze_square drawn = maze_get(&maze->trail, maze_at(&maze->grid, row, col));
            uint8_t *paint = maze_paint_at(canvas, row, col);

            if (drawn == MAZE_PATH && maze->has_trail)
                *paint = MAZE_PAINT_PATH;
            else if (drawn == MAZE_TRIED && maze->has_trace && *paint == MAZE_PAINT_FLOOR)
                *paint = MAZE_PAINT_TRIED;
        }
    }
}

/* A value for each place of the grid, or NaN where there is none. Costs are on a logarithmic scale,
 * so that one dear kind of ground does not hide the others. NULL if memory runs out. */
static float *measure_floor(const struct maze *maze, enum maze_shading shading)
{
    const struct maze_grid *grid = &maze->grid;
    const struct maze_rules rules = {.costs = maze->costs};
    const struct maze_ends start = {.start = maze->ends.start};
    float *values = malloc(maze_grid_size(grid) * sizeof *values);
    struct maze_path unused = {0};

    for (size_t at = 0; values != NULL && at < maze_grid_size(grid); at++)
        values[at] = shading == MAZE_SHADE_COST && maze_is_open(grid, at)
                         ? log1pf((float)maze_cost_at(&maze->costs, at))
                         : NAN;
    if (values == NULL || shading == MAZE_SHADE_COST || !maze_is_open(grid, start.start) ||
        maze_cheapest(&(struct maze_cheapest){grid, &start, &rules, .totals = values}, &unused) !=
            MAZE_FAILED)
        return values;
    free(values);
    return NULL;
}

static void shade_by(struct maze_canvas *canvas, const struct maze_grid *grid, const float *values)
{
    float least = INFINITY, most = 0;

    for (size_t at = 0; at < maze_grid_size(grid); at++) {
        least = fminf(least, values[at]);
        most = fmaxf(most, values[at]);
    }
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            const size_t at = maze_at(grid, row, col);
            const float share = most > least ? (values[at] - least) / (most - least) : 0;
            uint8_t *shade = &canvas->shades[row * canvas->cols + col];

            if (isnan(values[at]))
                *shade = maze_is_open(grid, at) ? MAZE_PAINT_FLOOR : MAZE_PAINT_WALL;
            else
                *shade = (uint8_t)(MAZE_PAINTS + lroundf(share * (MAZE_SHADES - 1)));
        }
    }
    if (grid->step > 1)
        bridge_gaps(canvas, canvas->shades, MAZE_PAINTS, UINT8_MAX);
}

static bool shade(struct maze_canvas *canvas, const struct maze *maze, struct error *err)
{
    float *values = measure_floor(maze, canvas->shading);

    canvas->shades = values != NULL ? calloc(canvas->rows, canvas->cols) : NULL;
    if (canvas->shades != NULL)
        shade_by(canvas, &maze->grid, values);
    free(values);
    return canvas->shades != NULL || error_no_memory(err);
}

bool maze_canvas_from_trail(struct maze_canvas *canvas, struct maze *maze,
                            enum maze_shading shading, struct error *err)
{
    if (!init(canvas, maze->grid.rows, maze->grid.cols, err))
        return false;
    if (maze->has_trail)
        maze_path_mark(&maze->drawn, &maze->grid);
    copy_grid(canvas, canvas->paints, &maze->grid);
    if (maze->has_trail || maze->has_trace)
        copy_trail(canvas, maze);
    copy_ends(canvas, maze, MAZE_FROM_MARK);
    canvas->shading = shading;
    return shading == MAZE_SHADE_NOTHING || shade(canvas, maze, err);
}

bool maze_canvas_from_marks(struct maze_canvas *canvas, const struct maze *maze, struct error *err)
{
    if (!init(canvas, maze->grid.rows, maze->grid.cols, err))
        return false;
    copy_grid(canvas, canvas->paints, &maze->grid);
    copy_ends(canvas, maze, MAZE_FROM_CORNER);
    return true;
}

void maze_canvas_flatten(struct maze_canvas *canvas)
{
    for (size_t i = 0; canvas->shades != NULL && i < canvas->rows * canvas->cols; i++)
        if (canvas->paints[i] == MAZE_PAINT_FLOOR)
            canvas->paints[i] = canvas->shades[i];
    free(canvas->shades);
    canvas->shades = NULL;
}

bool maze_canvas_spread(struct maze_canvas *canvas, struct error *err)
{
    struct maze_canvas spread;

    if (!init(&spread, 2 * canvas->rows + 1, 2 * canvas->cols + 1, err))
        return false;
    maze_canvas_flatten(canvas);
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            const uint8_t paint = *maze_paint_at(canvas, row, col);

            *maze_paint_at(&spread, 2 * row + 1, 2 * col + 1) = paint;
            if (row > 0)
                *maze_paint_at(&spread, 2 * row, 2 * col + 1) =
                    paint_between(paint, *maze_paint_at(canvas, row - 1, col));
            if (col > 0)
                *maze_paint_at(&spread, 2 * row + 1, 2 * col) =
                    paint_between(paint, *maze_paint_at(canvas, row, col - 1));
        }
    }
    spread.has_cells = true;
    spread.shading = canvas->shading;
    maze_canvas_free(canvas);
    *canvas = spread;
    return true;
}

/* Whether one of the cells that a wall or a post lies beside is floor. */
static bool borders_on_floor(const struct maze_canvas *canvas, size_t row, size_t col)
{
    for (size_t y = (MAX(row, 1) - 1) | 1; y <= (row | 1) && y < canvas->rows; y += 2)
        for (size_t x = (MAX(col, 1) - 1) | 1; x <= (col | 1) && x < canvas->cols; x += 2)
            if (*maze_paint_at(canvas, y, x) != MAZE_PAINT_WALL)
                return true;
    return false;
}

void maze_canvas_outline(struct maze_canvas *canvas)
{
    canvas->has_cells |= keeps_lattice(canvas, 0);
    if (!canvas->has_cells)
        return;
    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = 0; col < canvas->cols; col += 1 + row % 2)
            if (!borders_on_floor(canvas, row, col))
                *maze_paint_at(canvas, row, col) = MAZE_PAINT_FLOOR;
    for (size_t row = 1; row < canvas->rows; row += 2)
        for (size_t col = 1; col < canvas->cols; col += 2)
            if (*maze_paint_at(canvas, row, col) == MAZE_PAINT_WALL)
                *maze_paint_at(canvas, row, col) = MAZE_PAINT_FLOOR;
}

void maze_canvas_draw_text(struct output *out, const struct maze_canvas *canvas,
                           struct maze_text_look look)
{
    for (size_t row = 0; row < canvas->rows && output_ok(out); row++) {
        const uint8_t *paints = maze_paint_at(canvas, row, 0);

        maze_draw_row(out, look,
                      (struct maze_band){row > 0 ? paints - canvas->cols : NULL, paints,
                                         row + 1 < canvas->rows ? paints + canvas->cols : NULL, row,
                                         canvas->cols});
    }
}
