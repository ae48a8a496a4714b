/* Depth-first search. A goal is the only square marked MAZE_PATH. */
#include "maze/solve/algorithms/algorithm.h"

/* The path is the stack: its last move says where to go back to, and what to try next. */
static enum maze_outcome backtrack(struct maze_grid *grid, unsigned turn, struct maze_path *path)
{
    unsigned direction = MAZE_UP;

    for (size_t at = path->start; maze_get(grid, at) != MAZE_PATH;) {
        maze_set(grid, at, MAZE_TRIED);
        while (direction < MAZE_DIRECTIONS &&
               (!maze_can_move(grid, at, direction) ||
                maze_get(grid, maze_move(grid, at, direction)) == MAZE_TRIED))
            direction += turn;

        if (direction < MAZE_DIRECTIONS) {
            if (!maze_path_extend(path, direction))
                return MAZE_FAILED;
            at = maze_move(grid, at, direction);
            direction = MAZE_UP;
        } else if (path->count > 0) {
            direction = maze_path_move(path, --path->count);
            at = maze_move(grid, at, maze_opposite(direction));
            direction += turn;
        } else {
            return MAZE_NO_PATH;
        }
    }
    return MAZE_FOUND;
}

static enum maze_outcome find(const struct maze_search *search, struct maze_path *path)
{
    maze_set_all(search->grid, &search->ends->goals, MAZE_PATH);

    const enum maze_outcome outcome =
        backtrack(search->grid, maze_direction_step(search->rules), path);
    maze_set_all(search->grid, &search->ends->goals, MAZE_FLOOR);
    return outcome;
}

const struct maze_algorithm maze_algorithm_backtrack = {"backtrack", "dfs", .find = find};
