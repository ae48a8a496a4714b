#ifndef MAZE_PICTURE_WRITE_H
#define MAZE_PICTURE_WRITE_H

#include "base/output.h"
#include "maze/maze.h"

/* Writes a picture back, as format.h has it for `write`: Netpbm as a PPM in our own colours, and
 * any other as a PNG with the route drawn over it. */
bool maze_write_picture(struct output *out, struct maze *maze, const struct maze_path *path,
                        struct error *err);

#endif
