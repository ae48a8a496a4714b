#ifndef MAZE_WRITE_PRINT_H
#define MAZE_WRITE_PRINT_H

#include "base/output.h"
#include "maze/maze.h"

/* The answers that take one line. None ends the line. `path` is NULL if there is none. */

void maze_print_length(struct output *out, const struct maze_path *path, bool diagonal);
void maze_print_path(struct output *out, const struct maze_grid *grid,
                     const struct maze_path *path);
void maze_print_moves(struct output *out, const struct maze_path *path, bool diagonal);

/* Removes the marks from the grid. False, with nothing written, if memory runs out. */
bool maze_print_info(struct output *out, struct maze *maze, const struct maze_path *path,
                     bool diagonal);

#endif
