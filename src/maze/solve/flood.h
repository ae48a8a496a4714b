#ifndef MAZE_SOLVE_FLOOD_H
#define MAZE_SOLVE_FLOOD_H

#include "maze/path.h"

/* A shortest path without diagonals: the fast twin of maze_dijkstra(). It keeps its state in the
 * grid, which must have no marks, and may leave marks of either kind on some of its floor.
 * It fails only for lack of memory. */
enum maze_outcome maze_flood(struct maze_grid *grid, size_t start, size_t goal,
                             struct maze_path *path);

/* Marks all the floor that `at` leads to, and counts it. False if memory runs out. */
bool maze_flood_region(struct maze_grid *grid, size_t at, size_t *squares);

#endif
