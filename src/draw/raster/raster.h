#ifndef DRAW_RASTER_RASTER_H
#define DRAW_RASTER_RASTER_H

#include <stdint.h>

#include "base/error.h"

/* A picture in memory. A colour is 0xTTRRGGBB, where TT is its transparency, so that a plain
 * 0xRRGGBB is opaque. Pixels are in reading order, with nothing between rows. */

enum { RASTER_PALETTE_MAX = 256, RASTER_BLACK = 0, RASTER_WHITE = 0xFFFFFF };

#define RASTER_CLEAR 0xFF000000U

/* It has either `indices` into its palette, or `colors`. Zeroed, it is empty. */
struct raster {
    size_t width, height;
    uint8_t *indices;
    uint32_t *colors;
    uint32_t palette[RASTER_PALETTE_MAX];
    size_t palette_size;
};

/* Every pixel gets the first colour of `palette`, or is black if that is NULL. After a failure
 * there is nothing to free. */
bool raster_init(struct raster *raster, size_t width, size_t height, const uint32_t *palette,
                 size_t palette_size, struct error *err);
bool raster_init_grey(struct raster *raster, size_t width, size_t height, struct error *err);
void raster_free(struct raster *raster);

/* Gives the value that raster_put() needs to draw in `color`. If the palette has no room for it,
 * the raster changes to `colors`, which makes earlier values void unless `count` covered them. */
bool raster_add_colors(struct raster *raster, const uint32_t *colors, size_t count,
                       uint32_t *values, struct error *err);

/* Sets a flag for each pixel that is dark when the picture lies on white. NULL if memory runs out.
 * The caller frees it. */
bool *raster_dark_pixels(const struct raster *raster);

static inline size_t raster_size(const struct raster *raster)
{
    return raster->width * raster->height;
}

static inline uint32_t raster_color(const struct raster *raster, size_t pixel)
{
    return raster->indices != NULL ? raster->palette[raster->indices[pixel]]
                                   : raster->colors[pixel];
}

static inline void raster_put(struct raster *raster, size_t pixel, uint32_t value)
{
    if (raster->indices != NULL)
        raster->indices[pixel] = (uint8_t)value;
    else
        raster->colors[pixel] = value;
}

static inline uint32_t raster_rgb(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

/* Channel 0 is blue, 1 green, 2 red and 3 transparency. */
static inline unsigned raster_channel(uint32_t color, unsigned channel)
{
    return color >> (8 * channel) & 0xFF;
}

/* From 0 to 255, with the weights of ITU-R BT.601. */
static inline unsigned raster_brightness(uint32_t color)
{
    return (77 * raster_channel(color, 2) + 150 * raster_channel(color, 1) +
            29 * raster_channel(color, 0)) >>
           8;
}

/* What `color` looks like over an opaque `background`. */
uint32_t raster_blend(uint32_t color, uint32_t background);

#endif
