#ifndef MAZE_GENERATE_MASK_H
#define MAZE_GENERATE_MASK_H

#include "base/input.h"
#include "maze/generate/shape.h"

/* Reads the shape of a picture, which is its dark pixels, or of a text, by the rules in
 * maze-gen(1). With `invert`, the shape is the rest. After a failure there is nothing to free. */
bool maze_mask_read(struct maze_mask *mask, struct input *in, bool invert, struct error *err);

#endif
