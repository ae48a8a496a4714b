#ifndef MAZE_PICTURE_WALLS_OUTLINE_H
#define MAZE_PICTURE_WALLS_OUTLINE_H

#include "maze/picture/walls/plan.h"

/* Tells the maze from what else is drawn, and sets the plan's widths, box, walls, inside and what
 * it says of the walls. Its floor is left with all of the inside that is not wall. False if memory
 * runs out. */
bool maze_find_outline(struct maze_floor_plan *plan, const struct maze_floor_source *source);

#endif
