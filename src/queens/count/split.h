/* Cuts the placements of an empty board into splits, by which columns the top half uses, and
 * keeps one of every eight that the board's symmetries make alike. */
#ifndef QUEENS_COUNT_SPLIT_H
#define QUEENS_COUNT_SPLIT_H

#include <stdbool.h>

#include "queens/bit_rows.h"

enum { SPLIT_MIN_SIZE = 4 };

/* The ways to fill a half: those of any of its shapes, which have none in common.
 * Rows run from the board's edge to its middle. */
struct half {
    uint32_t columns;
    unsigned shape_count;
    unsigned first_tie; /* The shapes from here on are ties. */
    struct queens_bit_rows shapes[ROWS_MAX];
};

/* A top and a bottom that do not attack each other stand for `weight` placements, or for half
 * as many if either is a tie. */
struct queens_split {
    struct half top, bottom;
    unsigned weight;
};

/* The number of splits for a board of SPLIT_MIN_SIZE to ROWS_MAX rows. */
uint64_t queens_split_count(unsigned size);

/* Makes split number `index`. Returns false if others stand for it. Splits of near numbers are
 * unrelated, so any run or regular pick of them is a fair sample of the work. */
bool queens_split_make(unsigned size, uint64_t index, struct queens_split *split);

#endif
