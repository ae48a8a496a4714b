#ifndef MAZE_PICTURE_ROUTE_CENTRE_LINE_H
#define MAZE_PICTURE_ROUTE_CENTRE_LINE_H

#include "maze/picture/walls/plan.h"

/* A shortest path hugs the walls. This moves such a `line` from `start` to `goal` into the middle
 * of its corridors, whatever their shape. False if memory runs out. */
bool maze_centre_line(struct bitmap *line, const struct maze_floor_plan *plan, struct pixel start,
                      struct pixel goal);

#endif
