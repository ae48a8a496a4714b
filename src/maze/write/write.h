#ifndef MAZE_WRITE_WRITE_H
#define MAZE_WRITE_WRITE_H

#include "maze/solve/solve.h"
#include "maze/write/in_place.h"

/* Writes the maze as it came, with `path` in place of any that it had, and with the squares that
 * are MAZE_TRIED if the method traced. `path` is NULL if there is none. Marks the grid. */
bool maze_write(struct output *out, struct maze *maze, const struct maze_path *path,
                struct maze_method method, struct maze_pen pen, struct error *err);

/* Whether `mark` is one character that can be seen. */
bool maze_check_mark(const char *mark, struct error *err);

#endif
