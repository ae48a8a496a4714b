/* Adds a random cell of the frontier to the maze. */
#include "maze/generate/algorithms/field.h"

static void carve(const struct maze_field *field)
{
    uint32_t *frontier = field->scratch;
    enum maze_cell_side sides[MAZE_CELL_SIDES];

    frontier[0] = maze_pick_cell(field);
    for (size_t count = 1; count > 0;) {
        const uint32_t index = maze_pick(field, count), cell = maze_visit(field, frontier[index]);

        frontier[index] = frontier[--count];
        maze_join_visited(field, cell);
        for (size_t i =
                 maze_list_sides(field, cell, MAZE_NOTE_VISITED | MAZE_NOTE_LISTED, 0, sides);
             i-- > 0;) {
            frontier[count] = maze_beyond(field, cell, sides[i]);
            field->cells[frontier[count++]] |= MAZE_NOTE_LISTED;
        }
    }
}

const struct maze_generator maze_generator_prim = {"prim", carve, .scratch_words = 1,
                                                   .takes_shape = true};
