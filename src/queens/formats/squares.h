/* A placement that is given by the squares of its queens: "(0,1) (1,3)", or "b1 d2". */
#ifndef QUEENS_FORMATS_SQUARES_H
#define QUEENS_FORMATS_SQUARES_H

#include "base/output.h"
#include "queens/board.h"

/* Zeroed, it is empty. */
struct queens_squares {
    struct queens_square *items; /* As they were written; a file's letter counts from 1. */
    size_t count, capacity;
    bool are_named; /* As in chess, so rows count from the bottom. */
    bool are_bare;  /* Pairs with no brackets. */
    bool failed;    /* Memory ran out. */
};

/* Adds the squares of a line, and counts them. 0, with nothing added, if it is anything else. */
size_t queens_squares_add(struct queens_squares *squares, struct span line);

/* Writes the first `count` as a line of columns, and removes them. */
void queens_squares_take(struct queens_squares *squares, size_t count, struct output *line);

#endif
