#ifndef MAZE_WRITE_SHOW_H
#define MAZE_WRITE_SHOW_H

#include "maze/maze.h"
#include "maze/write/style.h"

/* Redraws a maze, with the path that it came with. Marks its grid. */
bool maze_show(struct output *out, struct maze *maze, struct maze_look look, struct error *err);

#endif
