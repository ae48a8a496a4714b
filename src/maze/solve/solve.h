#ifndef MAZE_SOLVE_SOLVE_H
#define MAZE_SOLVE_SOLVE_H

#include "maze/solve/algorithms/algorithm.h"

struct maze_method {
    const struct maze_algorithm *algorithm; /* NULL for the default. */
    struct maze_rules rules;
    bool trace;
    bool nearest;
};

static inline const struct maze_algorithm *maze_algorithm_of(struct maze_method method)
{
    return method.algorithm != NULL ? method.algorithm : maze_algorithms[0];
}

/* Finds a path in a grid that has no marks, between ends that are floor. With `trace`, the squares
 * that were tried are left as MAZE_TRIED. Unless a path is found, `err` says why not.
 * With `nearest`, MAZE_NO_PATH comes with a path to the square that is nearest a goal. */
enum maze_outcome maze_solve(struct maze_grid *grid, const struct maze_ends *ends,
                             struct maze_method method, struct maze_path *path, struct error *err);

#endif
