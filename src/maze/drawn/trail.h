#ifndef MAZE_DRAWN_TRAIL_H
#define MAZE_DRAWN_TRAIL_H

#include "maze/drawn/drawing.h"

/* Looks for a path that is drawn already, in a maze whose ends are known. Its own ends replace
 * those that were only guessed. */
bool maze_find_trail(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
