#ifndef MAZE_SOLVE_CHEAPEST_H
#define MAZE_SOLVE_CHEAPEST_H

#include "maze/solve/rules.h"

struct maze_cheapest {
    const struct maze_grid *grid;
    const struct maze_ends *ends;
    const struct maze_rules *rules;
    bool estimates;                  /* A*: squares that lie towards a goal are tried first. */
    const struct maze_grid *allowed; /* If given, the path keeps to squares that are open here. */
    struct maze_grid *trace;         /* If given, gets MAZE_TRIED wherever the search went. */
    float *totals;                   /* If given, gets the cost of reaching each of those places. */
};

/* A cheapest path to any goal under any rules, by Dijkstra's algorithm or A* with a binary heap.
 * It needs five bytes for each square, or with a turn cost for each square and direction.
 * It fails only for lack of memory. */
enum maze_outcome maze_cheapest(const struct maze_cheapest *search, struct maze_path *path);

#endif
