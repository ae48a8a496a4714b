/* Plain backtracking, which lists placements in lexicographic order. */
#ifndef QUEENS_WALK_H
#define QUEENS_WALK_H

#include <stdbool.h>

#include "queens/rows.h"

struct walk {
    uint32_t columns[ROWS_MAX]; /* The placement that was found last. */
    struct rows rows;
    unsigned row;
    struct walk_step {
        uint32_t used, rising, falling, untried;
    } steps[ROWS_MAX];
};

/* `rows` has at least one row, and may have fewer rows than columns. */
void walk_start(struct walk *walk, const struct rows *rows);

/* Finds the next way to put a queen in each row. Returns false if there is none. */
bool walk_next(struct walk *walk);

#endif
