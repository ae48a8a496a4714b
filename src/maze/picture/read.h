#ifndef MAZE_PICTURE_READ_H
#define MAZE_PICTURE_READ_H

#include "base/input.h"
#include "maze/formats/hints.h"

/* Reads the picture that begins at the first buffered byte, as format.h has it for `read_bytes`. */
bool maze_read_picture(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err);

#endif
