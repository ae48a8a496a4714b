#include "maze/write/show.h"

#include <stdlib.h>

#include "draw/ppm.h"
#include "draw/svg.h"

/* The maze as it will be drawn, a maze_ink for each square. */
struct canvas {
    uint8_t *inks;
    size_t rows, cols;
    bool has_cells; /* On the odd rows and columns, with thin walls between. */
};

static uint8_t *ink_at(const struct canvas *canvas, size_t row, size_t col)
{
    return &canvas->inks[row * canvas->cols + col];
}

static uint8_t *ink_of(const struct canvas *canvas, const struct maze *maze, size_t at)
{
    const struct maze_point point = maze_point_of(&maze->grid, at);
    return ink_at(canvas, point.row, point.col);
}

static bool lies_on_cells(const struct canvas *canvas)
{
    if (canvas->rows % 2 == 0 || canvas->cols % 2 == 0 || canvas->rows < 3 || canvas->cols < 3)
        return false;
    for (size_t row = 0; row < canvas->rows; row++)
        for (size_t col = row % 2; col < canvas->cols; col += 2)
            if ((*ink_at(canvas, row, col) == MAZE_INK_WALL) == row % 2)
                return false;
    return true;
}

/* Ends that were only guessed, or that are openings, get no mark. */
static bool paint(struct canvas *canvas, struct maze *maze)
{
    struct maze_grid *grid = &maze->grid;

    *canvas = (struct canvas){malloc(grid->rows * grid->cols), grid->rows, grid->cols, false};
    if (canvas->inks == NULL)
        return false;
    if (maze->has_trail)
        maze_path_mark(&maze->drawn, grid);
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            const size_t at = maze_at(grid, row, col);
            const bool drawn = maze->has_trail && maze_get(&maze->trail, at) == MAZE_PATH;

            *ink_at(canvas, row, col) = (uint8_t)(drawn ? MAZE_PATH : maze_get(grid, at));
        }
    }
    for (size_t i = 0; i < maze->ends.goals.count && maze->goal_source >= MAZE_FROM_MARK; i++)
        *ink_of(canvas, maze, maze->ends.goals.at[i]) = MAZE_INK_GOAL;
    if (maze->start_source >= MAZE_FROM_MARK)
        *ink_of(canvas, maze, maze->ends.start) = MAZE_INK_START;
    canvas->has_cells = grid->step > 1 || lies_on_cells(canvas);
    return true;
}

/* The ink between two squares that have become cells. */
static uint8_t ink_between(uint8_t one, uint8_t other)
{
    if (one == MAZE_INK_WALL || other == MAZE_INK_WALL)
        return MAZE_INK_WALL;
    return one >= MAZE_INK_PATH && other >= MAZE_INK_PATH && MIN(one, other) == MAZE_INK_PATH
               ? MAZE_INK_PATH
               : MAZE_INK_FLOOR;
}

/* Blocks that lie anyhow are drawn with a cell for each square, and walls as solid cells. */
static bool spread_into_cells(struct canvas *canvas)
{
    const size_t rows = 2 * canvas->rows + 1, cols = 2 * canvas->cols + 1;
    const struct canvas spread = {calloc(rows, cols), rows, cols, true};

    if (spread.inks == NULL)
        return false;
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            const uint8_t ink = *ink_at(canvas, row, col);

            *ink_at(&spread, 2 * row + 1, 2 * col + 1) = ink;
            if (row > 0)
                *ink_at(&spread, 2 * row, 2 * col + 1) =
                    ink_between(ink, *ink_at(canvas, row - 1, col));
            if (col > 0)
                *ink_at(&spread, 2 * row + 1, 2 * col) =
                    ink_between(ink, *ink_at(canvas, row, col - 1));
        }
    }
    free(canvas->inks);
    *canvas = spread;
    return true;
}

static void draw_text(struct output *out, const struct canvas *canvas, struct maze_look look)
{
    for (size_t row = 0; row < canvas->rows && output_ok(out); row++)
        maze_draw_row(out, look,
                      (struct maze_band){row > 0 ? ink_at(canvas, row - 1, 0) : NULL,
                                         ink_at(canvas, row, 0),
                                         row + 1 < canvas->rows ? ink_at(canvas, row + 1, 0) : NULL,
                                         row, canvas->cols});
}

static void draw_ppm(struct output *out, const struct canvas *canvas, size_t scale)
{
    ppm_begin(out, canvas->cols * scale, canvas->rows * scale);
    for (size_t row = 0; row < canvas->rows && output_ok(out); row++)
        ppm_row(out, ink_at(canvas, row, 0), canvas->cols, maze_ink_colors, scale);
}

enum { SQUARE_PIXELS = 12 };

static struct svg_point centre_of(struct maze_point point)
{
    return (struct svg_point){(double)(point.col + 1) * SQUARE_PIXELS,
                              (double)(point.row + 1) * SQUARE_PIXELS};
}

/* Each run of wall is one stroke: as wide as a square for blocks, and thin between cells. */
static void draw_wall_runs(struct output *out, const struct canvas *canvas, bool upright)
{
    const size_t lines = upright ? canvas->cols : canvas->rows;
    const size_t length = upright ? canvas->rows : canvas->cols;

    for (size_t line = 0; line < lines; line++) {
        for (size_t from = 0, to = 0; from < length; from = ++to) {
            while (to < length && *(upright ? ink_at(canvas, to, line)
                                            : ink_at(canvas, line, to)) == MAZE_INK_WALL)
                to++;
            if (to - from <= (size_t)upright)
                continue;

            const struct svg_point start = centre_of(upright ? (struct maze_point){from, line}
                                                             : (struct maze_point){line, from});
            output_format(out, "M%.0f %.0f%c%zu", start.x, start.y, upright ? 'v' : 'h',
                          (to - 1 - from) * SQUARE_PIXELS);
        }
        output_char(out, '\n');
    }
}

static void draw_route(struct output *out, const struct maze *maze)
{
    const struct maze_path *path = &maze->drawn;
    size_t at = path->start;

    output_string(out, "<polyline fill='none' stroke='#e03131' stroke-width='5' "
                       "stroke-linecap='round' stroke-linejoin='round' points='");
    for (size_t i = 0; i <= path->count; i++) {
        if (i == 0 || i == path->count || maze_path_move(path, i) != maze_path_move(path, i - 1)) {
            const struct svg_point point = centre_of(maze_point_of(&maze->grid, at));
            output_format(out, "%.0f,%.0f\n", point.x, point.y);
        }
        if (i < path->count)
            at = maze_move(&maze->grid, at, maze_path_move(path, i));
    }
    output_string(out, "'/>\n");
}

static void draw_svg(struct output *out, const struct canvas *canvas, const struct maze *maze)
{
    const struct svg_point size = centre_of((struct maze_point){canvas->rows, canvas->cols});
    const double radius = canvas->has_cells ? 7 : 5;

    svg_begin(out, size, span_of(maze->has_trail ? "A maze with its path" : "A maze"));
    svg_rect(out, (struct svg_point){0, 0}, size, "fill='#fff'");
    output_format(
        out, "<path stroke='#212529' stroke-width='%d' stroke-linecap='square' fill='none' d='",
        canvas->has_cells ? 3 : SQUARE_PIXELS);
    draw_wall_runs(out, canvas, false);
    if (canvas->has_cells)
        draw_wall_runs(out, canvas, true);
    output_string(out, "'/>\n");
    if (maze->has_trail)
        draw_route(out, maze);
    for (size_t i = 0; i < canvas->rows * canvas->cols; i++) {
        const struct maze_point point = {i / canvas->cols, i % canvas->cols};
        const uint8_t ink = canvas->inks[i];

        if (ink == MAZE_INK_START || ink == MAZE_INK_GOAL)
            svg_circle(out, centre_of(point), radius,
                       ink == MAZE_INK_START ? "fill='#00a040'" : "fill='#2060ff'");
        else if (ink == MAZE_INK_PATH &&
                 maze_get(&maze->grid, maze_at(&maze->grid, point.row, point.col)) != MAZE_PATH)
            svg_circle(out, centre_of(point), 2.5, "fill='#e03131'");
    }
    svg_end(out);
}

bool maze_show(struct output *out, struct maze *maze, struct maze_look look, struct error *err)
{
    const bool needs_cells = look.style == MAZE_STYLE_POSTS || look.style == MAZE_STYLE_BOX;
    struct canvas canvas;
    const bool ok =
        paint(&canvas, maze) && (canvas.has_cells || !needs_cells || spread_into_cells(&canvas));

    if (ok && look.style == MAZE_STYLE_SVG)
        draw_svg(out, &canvas, maze);
    else if (ok && look.style == MAZE_STYLE_PPM)
        draw_ppm(out, &canvas, look.scale);
    else if (ok)
        draw_text(out, &canvas, look);
    free(canvas.inks);
    return ok || error_no_memory(err);
}
