#ifndef DRAW_BITMAP_PIXEL_H
#define DRAW_BITMAP_PIXEL_H

#include <stdbool.h>
#include <stdlib.h>

#include "base/util.h"

struct pixel {
    long x, y;
};

/* `right` and `bottom` lie just past it. Zeroed, it is empty. */
struct box {
    long left, top, right, bottom;
};

static inline long pixel_distance_squared(struct pixel a, struct pixel b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* In reading order. */
static inline bool pixel_precedes(struct pixel a, struct pixel b)
{
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline struct box box_of(struct pixel pixel)
{
    return (struct box){pixel.x, pixel.y, pixel.x + 1, pixel.y + 1};
}

static inline long box_width(struct box box)
{
    return box.right - box.left;
}

static inline long box_height(struct box box)
{
    return box.bottom - box.top;
}

static inline long box_extent(struct box box)
{
    return MAX(box_width(box), box_height(box));
}

static inline size_t box_area(struct box box)
{
    return (size_t)box_width(box) * (size_t)box_height(box);
}

static inline struct pixel box_centre(struct box box)
{
    return (struct pixel){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline struct box box_grown(struct box box, long by)
{
    return (struct box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline struct box box_union(struct box a, struct box b)
{
    if (box_width(a) == 0)
        return b;
    return (struct box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                        MAX(a.bottom, b.bottom)};
}

static inline bool box_contains(struct box outer, struct box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline bool box_has(struct box box, struct pixel pixel)
{
    return box_contains(box, box_of(pixel));
}

/* The pixels between two boxes, along the axis where there are more. Negative if they overlap. */
static inline long box_gap(struct box a, struct box b)
{
    const long across = MAX(a.left - b.right, b.left - a.right);
    const long down = MAX(a.top - b.bottom, b.top - a.bottom);

    return MAX(across, down);
}

#endif
