#ifndef MAZE_PICTURE_NETPBM_H
#define MAZE_PICTURE_NETPBM_H

#include "base/input.h"
#include "maze/formats/hints.h"

/* Netpbm pictures: PBM, PGM and PPM, plain and raw. */

/* Whether one begins `offset` bytes into what is buffered. */
bool maze_picture_follows(struct input *in, size_t offset);

/* Reads the pixels into the maze's sheet. The maze's text is the picture, which is left buffered.
 * After a failure, there is no telling where the next maze would begin. */
bool maze_read_picture(struct input *in, struct maze *maze, struct error *err);

bool maze_parse_picture(struct maze *maze, const struct maze_hints *hints, struct error *err);

#endif
