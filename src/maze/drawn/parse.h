#ifndef MAZE_DRAWN_PARSE_H
#define MAZE_DRAWN_PARSE_H

#include "maze/drawn/drawing.h"

/* After a failure of either, the maze is still to be freed. */

/* Understands `count` rows of any text format, given the maze's `lines` and `line`. */
bool maze_parse_rows(struct maze *maze, const struct span *lines, size_t count,
                     const struct maze_hints *hints, struct error *err);

/* The last steps for every format. Given the sheet, the area, the counts and the roles of the
 * walls, makes the grid and finds the ends and any trail. */
bool maze_complete(struct maze *maze, const struct maze_hints *hints, struct error *err);

/* Gives the walls that the hints name their role. */
bool maze_take_given_walls(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
