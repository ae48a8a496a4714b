#ifndef MAZE_PICTURE_WALLS_WIDTHS_H
#define MAZE_PICTURE_WALLS_WIDTHS_H

#include "draw/bitmap/bitmap.h"

/* The usual widths in a picture of walls, in pixels; at least 1. They give the scale by which all
 * else in it is judged. */
struct maze_widths {
    long wall, corridor;
    long line, gap; /* The commonest runs of wall and of floor, however little they cover. */
};

struct maze_widths maze_measure_widths(const struct bitmap *walls, struct box box);

/* Where to put one of `count` lines that sample a side of `size` pixels. */
long maze_scan_line(long index, long count, long size);

#endif
