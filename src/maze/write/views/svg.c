#include "maze/write/views/svg.h"

/* What colours the floor of a square: the trace, which the path is part of, or else its shade. */
static uint8_t ground_of(const struct maze_canvas *canvas, bool has_trace, size_t row, size_t col)
{
    const size_t index = row * canvas->cols + col;

    if (has_trace && canvas->paints[index] >= MAZE_PAINT_TRIED)
        return MAZE_PAINT_TRIED;
    return canvas->shades != NULL ? canvas->shades[index] : MAZE_PAINT_FLOOR;
}

/* A rectangle for each run of one colour. A cell reaches to the middle of the walls round it. */
static void draw_ground(struct output *out, const struct maze_canvas *canvas, bool has_trace)
{
    const size_t step = canvas->has_cells ? 2 : 1, side = step * MAZE_SVG_SQUARE;

    output_string(out, "<g shape-rendering='crispEdges'>\n");
    for (size_t row = step - 1; row < canvas->rows; row += step) {
        for (size_t from = step - 1, to = from; from < canvas->cols; from = to) {
            const uint8_t paint = ground_of(canvas, has_trace, row, from);
            const struct svg_point centre = maze_svg_centre((struct maze_point){row, from});

            while (to < canvas->cols && ground_of(canvas, has_trace, row, to) == paint)
                to += step;
            if (paint > MAZE_PAINT_FLOOR)
                output_format(
                    out, "<rect x='%.0f' y='%.0f' width='%zu' height='%zu' fill='#%06x'/>\n",
                    centre.x - (double)side / 2, centre.y - (double)side / 2,
                    (to - from) * MAZE_SVG_SQUARE, side, maze_paint_color(paint, canvas->shading));
        }
    }
    svg_end_group(out);
}

/* Each run of wall is one stroke: as wide as a square for blocks, and thin between cells. */
static void draw_wall_runs(struct output *out, const struct maze_canvas *canvas, bool upright,
                           bool as_released)
{
    const size_t lines = upright ? canvas->cols : canvas->rows;
    const size_t length = upright ? canvas->rows : canvas->cols;

    for (size_t line = 0; line < lines; line++) {
        for (size_t from = 0, to = 0; from < length; from = ++to) {
            while (to < length && *(upright ? maze_paint_at(canvas, to, line)
                                            : maze_paint_at(canvas, line, to)) == MAZE_PAINT_WALL)
                to++;
            if (to - from <= (size_t)upright)
                continue;

            const struct svg_point start = maze_svg_centre(
                upright ? (struct maze_point){from, line} : (struct maze_point){line, from});
            output_format(out, "M%.0f %.0f%c%zu", start.x, start.y, upright ? 'v' : 'h',
                          (to - 1 - from) * MAZE_SVG_SQUARE);
            if (to - from == 1 && !canvas->has_cells && !as_released)
                output_string(out, ".01");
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
            const struct svg_point point = maze_svg_centre(maze_point_of(&maze->grid, at));
            output_format(out, "%.0f,%.0f\n", point.x, point.y);
        }
        if (i < path->count)
            at = maze_move(&maze->grid, at, maze_path_move(path, i));
    }
    output_string(out, "'/>\n");
}

/* The ends, and any squares that were drawn beside the route. */
static void draw_dots(struct output *out, const struct maze_canvas *canvas, const struct maze *maze)
{
    const double radius = canvas->has_cells ? 7 : 5;

    for (size_t i = 0; i < canvas->rows * canvas->cols; i++) {
        const struct maze_point point = {i / canvas->cols, i % canvas->cols};
        const uint8_t paint = canvas->paints[i];

        if (paint == MAZE_PAINT_START || paint == MAZE_PAINT_GOAL)
            svg_circle(out, maze_svg_centre(point), radius,
                       paint == MAZE_PAINT_START ? "fill='#00a040'" : "fill='#2060ff'");
        else if (paint == MAZE_PAINT_PATH &&
                 maze_get(&maze->grid, maze_at(&maze->grid, point.row, point.col)) != MAZE_PATH)
            svg_circle(out, maze_svg_centre(point), 2.5, "fill='#e03131'");
    }
}

void maze_svg_draw(struct output *out, const struct maze_canvas *canvas, const struct maze *maze,
                   bool as_released)
{
    if (canvas->shades != NULL || maze->has_trace)
        draw_ground(out, canvas, maze->has_trace);
    output_format(
        out, "<path stroke='#212529' stroke-width='%d' stroke-linecap='square' fill='none' d='",
        canvas->has_cells ? 3 : MAZE_SVG_SQUARE);
    draw_wall_runs(out, canvas, false, as_released);
    if (canvas->has_cells)
        draw_wall_runs(out, canvas, true, as_released);
    output_string(out, "'/>\n");
    if (maze->has_trail)
        draw_route(out, maze);
    draw_dots(out, canvas, maze);
}

static bool draw(struct output *out, struct maze *maze, struct maze_look look, struct error *err)
{
    struct maze_canvas canvas;
    const bool ok = maze_canvas_from_trail(&canvas, maze, maze_shading_of(maze, look), err);

    if (ok) {
        const struct svg_point size =
            maze_svg_centre((struct maze_point){canvas.rows, canvas.cols});

        svg_begin(out, size, span_of(maze->has_trail ? "A maze with its path" : "A maze"));
        svg_rect(out, (struct svg_point){0, 0}, size, "fill='#fff'");
        maze_svg_draw(out, &canvas, maze, canvas.shades == NULL && !maze->has_trace);
        svg_end(out);
    }
    maze_canvas_free(&canvas);
    return ok;
}

const struct maze_view maze_view_svg = {"svg", draw, .many = "--columns N makes a sheet of many"};
