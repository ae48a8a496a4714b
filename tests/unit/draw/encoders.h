#ifndef TESTS_UNIT_DRAW_ENCODERS_H
#define TESTS_UNIT_DRAW_ENCODERS_H

#include "draw/raster/format.h"

/* The files that other programs would write for a raster, each in an output in memory. */

struct output encode_png(const struct raster *raster);
struct output encode_jpeg(const struct raster *raster, int quality);
struct output encode_bmp(const struct raster *raster);
struct output encode_ppm(const struct raster *raster);
struct output encode_plain_ppm(const struct raster *raster);

/* It needs a palette. */
struct output encode_gif(const struct raster *raster);

/* Fails the test unless the bytes are one whole picture. */
struct raster decode_picture(struct span bytes);

#endif
