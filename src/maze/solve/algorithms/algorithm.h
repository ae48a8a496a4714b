#ifndef MAZE_SOLVE_ALGORITHMS_ALGORITHM_H
#define MAZE_SOLVE_ALGORITHMS_ALGORITHM_H

#include "maze/solve/rules.h"

struct maze_search {
    struct maze_grid *grid; /* With no marks. The search may leave some. */
    const struct maze_ends *ends;
    const struct maze_rules *rules;
    bool trace; /* The marks that it leaves must be just the squares that it tried. */
};

struct maze_algorithm {
    const char *name, *alias; /* `alias` may be NULL. */

    /* `path` is empty, at the start. Fails only for lack of memory. */
    enum maze_outcome (*find)(const struct maze_search *search, struct maze_path *path);

    bool is_optimal; /* Its path is a cheapest one. */

    /* Set if it can miss a path that exists: where it looked. It then always leaves a trace. */
    const char *looks_only;
};

extern const struct maze_algorithm maze_algorithm_shortest, maze_algorithm_astar,
    maze_algorithm_backtrack, maze_algorithm_wall, maze_algorithm_fill;

enum { MAZE_ALGORITHMS_MAX = 15 };

/* The default comes first. Ended by NULL. */
extern const struct maze_algorithm *const maze_algorithms[MAZE_ALGORITHMS_MAX + 1];

#endif
