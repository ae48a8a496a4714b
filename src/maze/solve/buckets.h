#ifndef MAZE_SOLVE_BUCKETS_H
#define MAZE_SOLVE_BUCKETS_H

#include "maze/solve/rules.h"

/* Whether maze_bucket_search() applies: blocks, small whole costs, four moves and free turns. */
bool maze_suits_buckets(const struct maze_grid *grid, const struct maze_rules *rules);

/* The fast twin of maze_cheapest(), in a byte for each square. The grid must have no marks.
 * It fails only for lack of memory. */
enum maze_outcome maze_bucket_search(const struct maze_grid *grid, const struct maze_costs *costs,
                                     size_t start, size_t goal, struct maze_path *path);

#endif
