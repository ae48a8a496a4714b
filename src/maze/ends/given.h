#ifndef MAZE_ENDS_GIVEN_H
#define MAZE_ENDS_GIVEN_H

#include "maze/formats/hints.h"

/* The ends that the user gives, with --from and --to. */

/* Whether `text` can be one: ROW,COL, @X,Y, the name of a position, or a mark. */
bool maze_check_position(const char *text, struct error *err);

/* The place that `text` gives as ROW,COL; else, or if that is off the grid, MAZE_NOWHERE. */
size_t maze_given_place(const struct maze_grid *grid, const char *text);

bool maze_take_given_ends(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
