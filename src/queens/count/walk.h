/* Plain backtracking, which lists placements in lexicographic order. */
#ifndef QUEENS_COUNT_WALK_H
#define QUEENS_COUNT_WALK_H

#include <stdbool.h>

#include "queens/bit_rows.h"

struct queens_walk {
    uint32_t columns[ROWS_MAX]; /* The placement that was found last. */
    struct queens_bit_rows rows;
    unsigned row;
    struct walk_step {
        uint32_t used, rising, falling, untried;
    } steps[ROWS_MAX];
};

/* `rows` has at least one row, and may have fewer rows than columns. */
void queens_walk_start(struct queens_walk *walk, const struct queens_bit_rows *rows);

/* Finds the next way to put a queen in each row. Returns false if there is none. */
bool queens_walk_next(struct queens_walk *walk);

#endif
