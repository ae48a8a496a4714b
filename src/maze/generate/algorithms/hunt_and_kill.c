/* Walks until stuck. In the order of a part, the first unvisited cell borders on the maze. */
#include "maze/generate/algorithms/field.h"

static void carve(const struct maze_field *field)
{
    enum maze_cell_side side;

    for (uint32_t i = 0; i < field->part.count; i++) {
        const uint32_t first = maze_part_cell(field->part, i);

        if (maze_is_visited(field, first))
            continue;
        maze_join_visited(field, first);
        for (uint32_t cell = maze_visit(field, first); maze_pick_unvisited(field, cell, &side);)
            cell = maze_visit(field, maze_open_wall(field, cell, side));
    }
}

const struct maze_generator maze_generator_hunt_and_kill = {"hunt-and-kill", carve,
                                                            .takes_shape = true};
