#ifndef DRAW_BITMAP_COMPONENTS_H
#define DRAW_BITMAP_COMPONENTS_H

#include "draw/bitmap/bitmap.h"

/* The connected components of a bitmap, found by joining the runs of one row to those of the next.
 * They are numbered in the reading order of their first pixels. */

#define COMPONENT_NONE SIZE_MAX

enum connectivity { BY_SIDES, BY_SIDES_AND_CORNERS };

struct component {
    struct box box;
    size_t area;
    uint32_t runs;  /* A measure of its outline. */
    bool is_chosen; /* For the caller; false at first. */
};

struct pixel_run {
    int32_t left, right;
    uint32_t component;
};

/* Zeroed, it may be freed. */
struct components {
    struct component *list;
    size_t count;
    struct pixel_run *runs;
    uint32_t *row_starts; /* Indexes of runs, with one more for the end. */
    long height;
};

/* False if memory runs out. */
bool components_find(struct components *components, const struct bitmap *bitmap,
                     enum connectivity connectivity);
void components_free(struct components *components);

size_t components_at(const struct components *components, struct pixel pixel);

/* By area; COMPONENT_NONE if there are none. */
size_t components_largest(const struct components *components);

/* In reading order. */
struct pixel components_first(const struct components *components, size_t index);

/* The pixel of a component that is nearest to `pixel`; the first of equals. */
struct pixel components_nearest(const struct components *components, size_t index,
                                struct pixel pixel);

bool components_enter(const struct components *components, size_t index, struct box box);

/* Clears the pixels of those that are not chosen. */
void components_keep_chosen(const struct components *components, struct bitmap *bitmap);

#endif
