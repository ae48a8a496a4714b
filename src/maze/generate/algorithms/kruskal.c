/* Opens the walls in random order, unless they part cells that are joined already. */
#include "maze/generate/algorithms/field.h"

static uint32_t find_root(uint32_t *parents, uint32_t cell)
{
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* A wall is twice its cell, plus 1 for the one below it. */
static size_t list_walls(const struct maze_field *field, uint32_t *walls)
{
    size_t count = 0;

    for (uint32_t i = 0; i < field->part.count; i++) {
        const uint32_t cell = maze_part_cell(field->part, i);

        for (enum maze_cell_side side = MAZE_SIDE_RIGHT; side <= MAZE_SIDE_DOWN; side++)
            if (maze_has_neighbour(field, cell, side) &&
                !(field->cells[maze_beyond(field, cell, side)] & MAZE_CELL_SOLID))
                walls[count++] = 2 * cell + (side == MAZE_SIDE_DOWN);
    }
    return count;
}

static void carve(const struct maze_field *field)
{
    uint32_t *parents = field->scratch, *walls = field->scratch + field->count;
    const size_t count = list_walls(field, walls);

    for (uint32_t i = 0; i < field->part.count; i++)
        parents[maze_part_cell(field->part, i)] = maze_part_cell(field->part, i);
    random_shuffle(field->random, walls, count, sizeof *walls);
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = walls[i] / 2;
        const enum maze_cell_side side = walls[i] % 2 ? MAZE_SIDE_DOWN : MAZE_SIDE_RIGHT;
        const uint32_t one = find_root(parents, cell);
        const uint32_t other = find_root(parents, maze_beyond(field, cell, side));

        if (one != other) {
            parents[MAX(one, other)] = MIN(one, other);
            maze_open_wall(field, cell, side);
        }
    }
}

const struct maze_generator maze_generator_kruskal = {"kruskal", carve, .scratch_words = 3,
                                                      .takes_shape = true};
