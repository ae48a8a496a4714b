#ifndef MAZE_SOLVE_SOLVE_H
#define MAZE_SOLVE_SOLVE_H

#include "maze/path.h"

enum maze_algorithm { MAZE_SHORTEST, MAZE_BACKTRACK, MAZE_FOLLOW_WALL, MAZE_FILL };

extern const char *const maze_algorithm_names[]; /* Ended by NULL. */

struct maze_method {
    enum maze_algorithm algorithm;
    bool diagonal;
    bool trace;
};

/* Finds a path in a grid that has no marks, between ends that are floor. With `trace`, the squares
 * that were tried are left as MAZE_TRIED. Unless a path is found, `err` says why not. */
enum maze_outcome maze_solve(struct maze_grid *grid, const struct maze_ends *ends,
                             struct maze_method method, struct maze_path *path, struct error *err);

#endif
