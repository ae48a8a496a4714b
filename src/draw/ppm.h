#ifndef DRAW_PPM_H
#define DRAW_PPM_H

#include "base/output.h"

/* A raw PPM picture: the header, then every pixel in reading order. Colours are 0xRRGGBB. */

void ppm_begin(struct output *out, size_t width, size_t height);

/* Writes a row of `count` squares, each `scale` pixels a side, whose colours are in `palette`. */
void ppm_row(struct output *out, const uint8_t *squares, size_t count, const uint32_t *palette,
             size_t scale);

#endif
