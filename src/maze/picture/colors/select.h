#ifndef MAZE_PICTURE_COLORS_SELECT_H
#define MAZE_PICTURE_COLORS_SELECT_H

#include "draw/bitmap/bitmap.h"
#include "maze/picture/colors/colors.h"

/* Each makes a bitmap of some of a picture's pixels, and returns false if memory runs out. */

bool maze_pixels_of_tones(struct bitmap *pixels, const struct maze_colors *colors, uint64_t tones);

/* Those that are much darker than the brightest near them, as ink is on unevenly lit paper. */
bool maze_pixels_of_ink(struct bitmap *pixels, const struct maze_colors *colors);

bool maze_opaque_pixels(struct bitmap *pixels, const struct maze_colors *colors);

#endif
