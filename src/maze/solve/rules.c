#include "maze/solve/rules.h"

/* The diagonals are summed apart, so that rounding does not depend on their order. */
double maze_path_cost(const struct maze_path *path, const struct maze_grid *grid,
                      const struct maze_rules *rules)
{
    double straight = 0, diagonal = 0, turns = 0;
    size_t at = path->start;

    for (size_t i = 0; i < path->count; i++) {
        const unsigned direction = maze_path_move(path, i);

        at = maze_move(grid, at, direction);
        *(direction % 2 ? &diagonal : &straight) += maze_cost_at(&rules->costs, at);
        if (i > 0)
            turns += maze_turn_cost(rules, maze_path_move(path, i - 1), direction);
    }
    return straight + diagonal * MAZE_DIAGONAL_LENGTH + turns;
}
