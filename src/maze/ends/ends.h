#ifndef MAZE_ENDS_ENDS_H
#define MAZE_ENDS_ENDS_H

#include "maze/drawn/drawing.h"

/* Finds the ends in the grid: from the hints, else as the format has set them along with their
 * sources, else marks, else openings, else the first and last floor. Needs no drawing. */
bool maze_find_ends(struct maze *maze, const struct maze_hints *hints, struct error *err);

/* Adds a doubt if an end was a guess. */
void maze_doubt_ends(struct maze *maze);

/* Whether `text` can be a hint for an end: ROW,COL or a mark. */
bool maze_check_position(const char *text, struct error *err);

#endif
