#ifndef MAZE_WRITE_WRITE_H
#define MAZE_WRITE_WRITE_H

#include "base/output.h"
#include "maze/maze.h"
#include "maze/solve/solve.h"

struct maze_pen {
    const char *mark; /* NULL for the usual one. */
    bool color;
};

/* Writes the maze as it came, with `path` in place of any that it had, and with the squares that
 * are MAZE_TRIED if the method traced. `path` is NULL if there is none. Marks the grid.
 * False if memory runs out. */
bool maze_write(struct output *out, struct maze *maze, const struct maze_path *path,
                struct maze_method method, struct maze_pen pen);

/* Whether `mark` is one character that can be seen. */
bool maze_check_mark(const char *mark, struct error *err);

#endif
