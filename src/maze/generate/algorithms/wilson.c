/* Wilson's algorithm: loop-erased random walks, each until it meets the maze. */
#include "maze/generate/algorithms/field.h"

/* On a long strip a free walk takes time quadratic in the length, in excursions that are then
 * erased. So a strip is made from one end, and a walk is turned back this many widths ahead. The
 * chance that a walk outlasts the erasing at such a distance falls by about e^-pi for each width,
 * so the maze is as likely as before to within some 10^-18 for each column. */
enum { WIDTHS_AHEAD = 16 };

/* Noting only the last way out of each cell erases the loops. The walk keeps to the first `rows`
 * and `cols`. */
static void walk_to_maze(const struct maze_field *field, uint32_t first, uint32_t rows,
                         uint32_t cols)
{
    enum maze_cell_side side;

    for (uint32_t cell = first; !maze_is_visited(field, cell);) {
        maze_pick_side(field, cell, 0, 0, &side);
        maze_note_side(field, cell, side);

        const uint32_t next = maze_beyond(field, cell, side);
        if (next < rows * field->cols && (cols == field->cols || next % field->cols < cols))
            cell = next;
    }
    for (uint32_t cell = first; !maze_is_visited(field, cell);)
        cell = maze_open_wall(field, maze_visit(field, cell), maze_noted_side(field, cell));
}

static void carve_strip(const struct maze_field *field, uint32_t width, uint32_t length)
{
    const bool is_upright = field->rows == length;

    maze_visit(field, 0);
    for (uint32_t along = 0; along < length; along++) {
        const uint32_t reach = MIN(along + WIDTHS_AHEAD * width, length);

        for (uint32_t across = 0; across < width; across++) {
            if (is_upright)
                walk_to_maze(field, along * width + across, reach, width);
            else
                walk_to_maze(field, across * length + along, width, reach);
        }
    }
}

static void carve(const struct maze_field *field)
{
    const uint32_t width = MIN(field->rows, field->cols), length = MAX(field->rows, field->cols);

    if (field->part.count == field->count && length / width > 2 * WIDTHS_AHEAD) {
        carve_strip(field, width, length);
        return;
    }
    maze_visit(field, maze_pick_cell(field));
    for (uint32_t i = 0; i < field->part.count; i++)
        walk_to_maze(field, maze_part_cell(field->part, i), field->rows, field->cols);
}

const struct maze_generator maze_generator_wilson = {"wilson", carve, .takes_shape = true};
