/* maze_flood() for mazes of cells, as generators make them. */
#ifndef MAZE_SOLVE_CELL_FLOOD_H
#define MAZE_SOLVE_CELL_FLOOD_H

#include "maze/path.h"

/* Whether there is a wall on every even square of every even row, so that a path can turn only at
 * the cells between, and both ends are cells. */
bool maze_runs_between_cells(const struct maze_grid *grid, size_t start, size_t goal);

/* The grid must have no marks, and is left as it was. */
enum maze_outcome maze_flood_cells(struct maze_grid *grid, size_t start, size_t goal,
                                   struct maze_path *path);

#endif
