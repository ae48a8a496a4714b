#ifndef MAZE_PICTURE_COLORS_PANELS_H
#define MAZE_PICTURE_COLORS_PANELS_H

#include "draw/bitmap/pixel.h"
#include "draw/raster/raster.h"

/* A panel is a part of a picture that may hold all of the maze, in colours of its own: what lies
 * within the axes of a plot, or under the title bar of a window. */

enum { MAZE_PANELS_MAX = 3 };

/* Returns how many there are. */
size_t maze_find_panels(struct box panels[MAZE_PANELS_MAX], const struct raster *raster);

#endif
