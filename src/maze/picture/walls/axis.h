#ifndef MAZE_PICTURE_WALLS_AXIS_H
#define MAZE_PICTURE_WALLS_AXIS_H

#include "maze/picture/walls/plan.h"

/* The spacing of a picture's walls in one direction. A position along it is x - slope * y, or
 * y - slope * x, where a pixel spans from its number to the next. */
struct maze_axis {
    double slope;
    double pitch; /* 0 if the walls keep to no spacing. */
    double room;  /* The part of the pitch that lies between two walls. */
    double first; /* The position of the middle of some room. */
};

/* Fits the upright walls, or with `is_down` the level ones, to a pitch near `estimate`. False if
 * memory runs out. */
bool maze_fit_axis(struct maze_axis *axis, const struct maze_floor_plan *plan, bool is_down,
                   long estimate);

#endif
