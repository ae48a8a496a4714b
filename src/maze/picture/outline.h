#ifndef MAZE_PICTURE_OUTLINE_H
#define MAZE_PICTURE_OUTLINE_H

#include "maze/picture/plan.h"

/* Tells the maze from what else is drawn, and sets the plan's box, walls, inside and what it says
 * of the walls. Its floor is left with all of the inside that is not wall. The plan has its widths.
 * False if memory runs out. */
bool maze_find_outline(struct maze_plan *plan, const struct maze_plan_source *source);

#endif
