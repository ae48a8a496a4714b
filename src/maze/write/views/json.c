/* One line for each maze. Positions count the squares of its "grid", where thin walls have their
 * own. */
#include "maze/write/views/view.h"

static void write_place(struct output *out, const struct maze_grid *grid, size_t at, char before)
{
    const struct maze_point point = maze_point_of(grid, at);

    output_format(out, "%c[%zu,%zu]", before, point.row, point.col);
}

static void write_grid(struct output *out, const struct maze_grid *grid)
{
    output_string(out, "{\"grid\":");
    for (size_t row = 0; row < grid->rows && output_ok(out); row++) {
        output_char(out, row > 0 ? ',' : '[');
        for (size_t col = 0; col < grid->cols; col++) {
            output_char(out, col > 0 ? ',' : '[');
            output_char(out, maze_is_open(grid, maze_at(grid, row, col)) ? '0' : '1');
        }
        output_char(out, ']');
    }
    output_char(out, ']');
}

/* Ends that were only guessed are null. */
static void write_ends(struct output *out, const struct maze *maze)
{
    const struct maze_places *goals = &maze->ends.goals;

    output_string(out, ",\"start\"");
    if (maze->start_source > MAZE_FROM_CORNER)
        write_place(out, &maze->grid, maze->ends.start, ':');
    else
        output_string(out, ":null");
    output_string(out, ",\"goal\"");
    if (maze->goal_source > MAZE_FROM_CORNER && goals->count > 0)
        write_place(out, &maze->grid, goals->at[0], ':');
    else
        output_string(out, ":null");
    if (goals->count < 2)
        return;
    output_string(out, ",\"goals\":");
    for (size_t i = 0; i < goals->count; i++)
        write_place(out, &maze->grid, goals->at[i], i > 0 ? ',' : '[');
    output_char(out, ']');
}

static void write_path(struct output *out, const struct maze_grid *grid,
                       const struct maze_path *path)
{
    size_t at = path->start;

    output_string(out, ",\"path\":");
    write_place(out, grid, at, '[');
    for (size_t i = 0; i < path->count; i++) {
        for (unsigned step = 0; step < grid->step; step++) {
            at += maze_offset(grid, maze_path_move(path, i));
            write_place(out, grid, at, ',');
        }
    }
    output_char(out, ']');
}

static void write_trace(struct output *out, const struct maze_grid *grid,
                        const struct maze_canvas *canvas)
{
    char before = '[';

    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t col = 0; col < canvas->cols; col++) {
            if (*maze_paint_at(canvas, row, col) != MAZE_PAINT_TRIED)
                continue;
            output_string(out, before == '[' ? ",\"trace\":" : "");
            write_place(out, grid, maze_at(grid, row, col), before);
            before = ',';
        }
    }
    if (before == ',')
        output_char(out, ']');
}

static bool draw(struct output *out, struct maze *maze, struct maze_look look, struct error *err)
{
    struct maze_canvas canvas = {0};
    const bool ok =
        !maze->has_trace || maze_canvas_from_trail(&canvas, maze, MAZE_SHADE_NOTHING, err);

    (void)look;
    if (ok) {
        write_grid(out, &maze->grid);
        write_ends(out, maze);
        if (maze->has_trail)
            write_path(out, &maze->grid, &maze->drawn);
        write_trace(out, &maze->grid, &canvas);
        output_string(out, "}\n");
    }
    maze_canvas_free(&canvas);
    return ok;
}

const struct maze_view maze_view_json = {"json", .draw = draw};
