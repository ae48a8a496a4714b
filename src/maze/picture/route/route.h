#ifndef MAZE_PICTURE_ROUTE_ROUTE_H
#define MAZE_PICTURE_ROUTE_ROUTE_H

#include "maze/picture/picture.h"

/* Makes the pixels that show a path: a line along the middle of the corridors that it takes, but in
 * Netpbm its own pixels. The bitmap is to be freed whatever the result. */
bool maze_draw_route(struct bitmap *route, struct maze *maze, const struct maze_path *path,
                     struct error *err);

#endif
