#ifndef MAZE_DRAWN_WALLS_WALLS_H
#define MAZE_DRAWN_WALLS_WALLS_H

#include "maze/drawn/drawing.h"

/* Which symbols are walls. Both set their roles. */

/* Where walls fill whole squares, by the evidence. */
bool maze_choose_walls(struct maze *maze, const struct maze_hints *hints, struct error *err);

/* As the hints name them. */
bool maze_take_given_walls(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
