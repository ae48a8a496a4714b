#ifndef MAZE_PICTURE_TRAIL_H
#define MAZE_PICTURE_TRAIL_H

#include "maze/formats/hints.h"

/* The accents that lie on the floor and mark no end, as a set of tones. */
uint64_t maze_trail_tones(const struct maze_picture *picture);

/* Looks for a path and a trace that are drawn on a picture whose ends are known. The tips of a path
 * replace ends that were only guessed. */
bool maze_find_picture_trail(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
