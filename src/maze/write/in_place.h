#ifndef MAZE_WRITE_IN_PLACE_H
#define MAZE_WRITE_IN_PLACE_H

#include "base/output.h"
#include "maze/maze.h"

struct maze_pen {
    const char *mark; /* NULL for the usual one. */
    bool color;
};

/* Writes the text of a maze that is `in_place`, with the marks of its grid drawn in.
 * With `keeps_trail`, the path that it came with stays instead, and is only coloured. */
void maze_write_in_place(struct output *out, const struct maze *maze, struct maze_pen pen,
                         bool keeps_trail);

#endif
