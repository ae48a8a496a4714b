/* One random walk, which opens the wall to each cell that it is the first to enter. */
#include "maze/generate/algorithms/field.h"

static void carve(const struct maze_field *field)
{
    uint32_t cell = maze_visit(field, maze_pick_cell(field));
    enum maze_cell_side side;

    for (uint32_t left = field->part.count - 1; left > 0; cell = maze_beyond(field, cell, side)) {
        maze_pick_side(field, cell, 0, 0, &side);
        if (!maze_is_visited(field, maze_beyond(field, cell, side))) {
            maze_visit(field, maze_open_wall(field, cell, side));
            left--;
        }
    }
}

const struct maze_generator maze_generator_aldous_broder = {"aldous-broder", carve,
                                                            .takes_shape = true};
