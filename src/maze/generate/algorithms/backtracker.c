/* A random depth-first search. Each cell notes the way back, so there is no stack. */
#include "maze/generate/algorithms/field.h"

static void carve(const struct maze_field *field)
{
    const uint32_t first = maze_visit(field, maze_pick_cell(field));
    enum maze_cell_side side;

    for (uint32_t cell = first;;) {
        if (maze_pick_unvisited(field, cell, &side)) {
            cell = maze_visit(field, maze_open_wall(field, cell, side));
            maze_note_side(field, cell, (side + 2) % MAZE_CELL_SIDES);
        } else if (cell != first) {
            cell = maze_beyond(field, cell, maze_noted_side(field, cell));
        } else {
            return;
        }
    }
}

const struct maze_generator maze_generator_backtracker = {"backtracker", carve,
                                                          .takes_shape = true};
