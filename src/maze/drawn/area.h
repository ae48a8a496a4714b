#ifndef MAZE_DRAWN_AREA_H
#define MAZE_DRAWN_AREA_H

#include "maze/text/sheet.h"

/* Finds the maze within its margins, row labels and frame, and counts its symbols. Sets
 * `*unsure` if it has no border to tell whether some blanks round it are margin or floor. */
struct maze_area maze_find_area(const struct maze_sheet *sheet, size_t counts[MAZE_SYMBOLS],
                                bool *unsure);

/* The least part of `area` that holds all but its blanks. It may have no rows. */
struct maze_area maze_trim_area(const struct maze_sheet *sheet, struct maze_area area);

#endif
