#include "maze/solve/solve.h"

#include <math.h>

#include "maze/solve/flood.h"

static double squared_distance_to_goal(const struct maze_grid *grid, const struct maze_ends *ends,
                                       struct maze_point cell)
{
    double least = INFINITY;

    for (size_t i = 0; i < ends->goals.count; i++) {
        const struct maze_point goal = maze_cell_of(grid, ends->goals.at[i]);
        const double rows = (double)goal.row - (double)cell.row;
        const double cols = (double)goal.col - (double)cell.col;

        least = MIN(least, rows * rows + cols * cols);
    }
    return least;
}

/* Lists the marked squares that are nearest a goal in a straight line. */
static bool list_nearest(const struct maze_grid *grid, const struct maze_ends *ends,
                         struct maze_places *nearest)
{
    const struct maze_point extent = maze_extent(grid);
    double least = INFINITY;

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(grid, row, col);

            if (maze_get(grid, at) < MAZE_TRIED && at != ends->start)
                continue;
            const double distance =
                squared_distance_to_goal(grid, ends, (struct maze_point){row, col});
            if (distance < least)
                nearest->count = 0;
            least = MIN(least, distance);
            if (distance == least && !maze_places_add(nearest, at))
                return false;
        }
    }
    return true;
}

/* Searches a copy of the grid, which keeps the trace of the search that failed. */
static bool go_nearest(const struct maze_algorithm *algorithm, const struct maze_search *failed,
                       struct maze_path *path)
{
    struct maze_ends ends = {.start = failed->ends->start};
    struct maze_grid grid;
    struct error err;
    size_t squares;
    bool ok = maze_grid_copy(&grid, failed->grid, &err);

    if (ok && algorithm->looks_only == NULL) {
        maze_grid_replace_marks(&grid, MAZE_FLOOR);
        ok = maze_flood_region(&grid, ends.start, &squares);
    }
    if (ok && list_nearest(&grid, failed->ends, &ends.goals)) {
        maze_grid_replace_marks(&grid, MAZE_FLOOR);
        path->count = 0;
        ok = algorithm->find(&(struct maze_search){&grid, &ends, failed->rules, false}, path) ==
             MAZE_FOUND;
    } else {
        ok = false;
    }
    maze_places_free(&ends.goals);
    maze_grid_free(&grid);
    return ok;
}

static void explain_no_path(const struct maze_algorithm *algorithm, const struct maze_grid *grid,
                            const struct maze_path *path, bool nearest, struct error *err)
{
    const struct maze_point start = maze_cell_of(grid, path->start);
    const struct maze_point end = maze_cell_of(grid, maze_path_end(path, grid));

    if (algorithm->looks_only != NULL)
        error_format(err, 0, "no path %s from %zu,%zu; -a shortest tries every way",
                     algorithm->looks_only, start.row, start.col);
    else if (nearest)
        error_format(err, 0, "no path from %zu,%zu to the goal; the nearest square is %zu,%zu",
                     start.row, start.col, end.row, end.col);
    else
        error_format(err, 0, "no path from %zu,%zu to the goal", start.row, start.col);
}

enum maze_outcome maze_solve(struct maze_grid *grid, const struct maze_ends *ends,
                             struct maze_method method, struct maze_path *path, struct error *err)
{
    const struct maze_algorithm *algorithm = maze_algorithm_of(method);
    const struct maze_search search = {grid, ends, &method.rules, method.trace};

    path->start = ends->start;
    path->count = 0;

    enum maze_outcome outcome = algorithm->find(&search, path);
    if (outcome == MAZE_NO_PATH && method.nearest && !go_nearest(algorithm, &search, path))
        outcome = MAZE_FAILED;
    maze_grid_replace_marks(grid, method.trace ? MAZE_TRIED : MAZE_FLOOR);
    if (outcome == MAZE_FAILED)
        error_format(err, 0, "out of memory");
    else if (outcome == MAZE_NO_PATH)
        explain_no_path(algorithm, grid, path, method.nearest, err);
    return outcome;
}
