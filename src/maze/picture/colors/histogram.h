#ifndef MAZE_PICTURE_COLORS_HISTOGRAM_H
#define MAZE_PICTURE_COLORS_HISTOGRAM_H

#include "draw/bitmap/pixel.h"
#include "draw/raster/raster.h"

/* Counts a picture's colours in bins: the entries of its palette, or five bits of each channel. */

enum { MAZE_BINS = 1 << 15 };

static inline bool maze_is_clear(uint32_t color)
{
    return raster_channel(color, 3) >= 128;
}

struct maze_bin {
    uint32_t color; /* One of those in it, as it looks on the backdrop. */
    uint32_t index;
    size_t count;
    size_t flat; /* Pixels whose neighbours above and to the left are in this bin too. */
};

struct maze_histogram {
    struct maze_bin *bins; /* Those that have pixels, the fullest first. The caller frees them. */
    size_t count;
    bool is_cut_out;   /* Most of it is transparent. */
    uint32_t backdrop; /* Black behind a light drawing, else white. */
};

/* False if memory runs out. */
bool maze_count_colors(struct maze_histogram *histogram, const struct raster *raster,
                       struct box box);

/* As it looks on white. */
uint32_t maze_color_at(const struct raster *raster, struct pixel pixel);

/* The share of a box's pixels that have a colour, but for noise. */
double maze_share_of_color(const struct raster *raster, struct box box, uint32_t color);

static inline uint32_t maze_color_on(uint32_t color, uint32_t backdrop)
{
    return color > RASTER_WHITE ? raster_blend(color, backdrop) : color;
}

static inline uint32_t maze_bin_of(uint32_t opaque)
{
    return (opaque >> 9 & 0x7C00) | (opaque >> 6 & 0x3E0) | (opaque >> 3 & 0x1F);
}

#endif
