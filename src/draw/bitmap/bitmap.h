#ifndef DRAW_BITMAP_BITMAP_H
#define DRAW_BITMAP_BITMAP_H

#include <stdint.h>

#include "draw/bitmap/pixel.h"

/* A set of pixels, at a bit each. Zeroed, it is empty and may be freed. A function that returns
 * false has run out of memory, and what it was to make is still to be freed. */

enum { BITMAP_SIDE_MAX = 1 << 28, BITMAP_WORD_BITS = 64 };

struct bitmap {
    uint64_t *words; /* Each row ends in at least one clear bit. */
    long width, height;
    long row_words;
};

bool bitmap_init(struct bitmap *bitmap, long width, long height);
void bitmap_free(struct bitmap *bitmap);

/* A copy of what lies in `box`, which may reach past the edges. */
bool bitmap_crop(struct bitmap *part, const struct bitmap *bitmap, struct box box);

static inline struct box bitmap_box(const struct bitmap *bitmap)
{
    return (struct box){0, 0, bitmap->width, bitmap->height};
}

static inline bool bitmap_copy(struct bitmap *copy, const struct bitmap *bitmap)
{
    return bitmap_crop(copy, bitmap, bitmap_box(bitmap));
}

static inline uint64_t *bitmap_row(const struct bitmap *bitmap, long y)
{
    return bitmap->words + y * bitmap->row_words;
}

/* False past the edges. */
static inline bool bitmap_has(const struct bitmap *bitmap, struct pixel pixel)
{
    return box_has(bitmap_box(bitmap), pixel) &&
           (bitmap_row(bitmap, pixel.y)[pixel.x / BITMAP_WORD_BITS] >> pixel.x % BITMAP_WORD_BITS &
            1);
}

/* The 64 pixels of a row from `x` on, which may lie past either edge. */
uint64_t bitmap_bits_at(const struct bitmap *bitmap, long x, long y);

/* The first x from `from` on whose bit is `value`; or the width. */
long bitmap_next(const struct bitmap *bitmap, long from, long y, bool value);

/* Sets or clears what lies in `box`, which may reach past the edges. */
void bitmap_fill(struct bitmap *bitmap, struct box box, bool value);

size_t bitmap_count(const struct bitmap *bitmap);
void bitmap_invert(struct bitmap *bitmap);

/* These take bitmaps of one size. */
void bitmap_add(struct bitmap *bitmap, const struct bitmap *other);
void bitmap_intersect(struct bitmap *bitmap, const struct bitmap *other);
void bitmap_subtract(struct bitmap *bitmap, const struct bitmap *other);

/* Drags each pixel `steps` times by `step`, whose parts are -1, 0 or 1, leaving a line. */
void bitmap_smear(struct bitmap *bitmap, struct pixel step, long steps);

/* Makes each pixel a square that reaches `radius` further on all sides. */
void bitmap_dilate(struct bitmap *bitmap, long radius);

/* Removes whatever is thinner than a square of `side`: the morphological opening. */
bool bitmap_remove_thin(struct bitmap *bitmap, long side);

#endif
