/* Dead-end filling. */
#include "maze/solve/algorithms/algorithm.h"

/* Walls up a dead end in `rest`, and the corridor that leads to it. */
static void fill_from(struct maze_grid *rest, size_t at, struct maze_grid *trace)
{
    while (maze_get(rest, at) == MAZE_FLOOR && maze_count_exits(rest, at) <= 1) {
        maze_set(rest, at, MAZE_WALL);
        maze_set(trace, at, MAZE_TRIED);
        for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2) {
            if (maze_can_move(rest, at, direction)) {
                at = maze_move(rest, at, direction);
                break;
            }
        }
    }
}

/* Loops and rooms are left after the filling, so a search picks the way through what remains. */
static enum maze_outcome find(const struct maze_search *search, struct maze_path *path)
{
    const struct maze_point extent = maze_extent(search->grid);
    struct maze_grid rest;
    struct error err;

    if (!maze_grid_copy(&rest, search->grid, &err))
        return MAZE_FAILED;
    maze_set_all(&rest, &search->ends->goals, MAZE_PATH);
    maze_set(&rest, search->ends->start, MAZE_PATH);
    for (size_t row = 0; row < extent.row; row++)
        for (size_t col = 0; col < extent.col; col++)
            fill_from(&rest, maze_cell_at(&rest, row, col), search->grid);
    maze_grid_replace_marks(&rest, MAZE_FLOOR);

    const enum maze_outcome outcome = maze_algorithm_shortest.find(
        &(struct maze_search){&rest, search->ends, search->rules, false}, path);
    maze_grid_free(&rest);
    return outcome;
}

const struct maze_algorithm maze_algorithm_fill = {"fill", .find = find, .is_optimal = true};
