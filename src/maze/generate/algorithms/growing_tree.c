/* Grows from the newest cell half the time, and else from any. */
#include "maze/generate/algorithms/field.h"

static void carve(const struct maze_field *field)
{
    uint32_t *active = field->scratch;
    enum maze_cell_side side;

    active[0] = maze_visit(field, maze_pick_cell(field));
    for (size_t count = 1; count > 0;) {
        const size_t index = maze_pick(field, 2) ? count - 1 : maze_pick(field, count);

        if (maze_pick_unvisited(field, active[index], &side))
            active[count++] = maze_visit(field, maze_open_wall(field, active[index], side));
        else
            active[index] = active[--count];
    }
}

const struct maze_generator maze_generator_growing_tree = {"growing-tree", carve,
                                                           .scratch_words = 1, .takes_shape = true};
