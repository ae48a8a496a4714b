#ifndef NOTATION_GRID_H
#define NOTATION_GRID_H

#include "game/position.h"
#include "notation/grid_line.h"
#include "notation/hints.h"
#include "notation/lines.h"

/* Boards as people type them; see tesuji-record(5). */

enum { GRID_LINES_MAX = 2 * BOARD_SIDE_MAX + 4 };

/* The lines that make one grid, without comments and column labels. */
struct grid_block {
    struct grid_line lines[GRID_LINES_MAX];
    int count;
    int lines_spanned; /* How many to drop from the input. */
    bool skips_i;      /* In its column labels. */
};

struct grid {
    int width, height;
    struct squares stones[2];
    int label_step; /* 1 or -1 where the rows are numbered, downwards or upwards; else 0. */
    bool skips_i;
    bool mixes_stars; /* With other symbols for x. */
};

/* Finds the grid that begins at the next line. False if none does. */
bool grid_gather(struct grid_block *block, struct lines *lines);

/* An error holds the line's number in the file. */
bool grid_parse(struct grid *grid, const struct grid_block *block, struct error *err);

/* Works out what `hints` leave open. */
bool grid_position(struct position *position, const struct grid *grid, const struct hints *hints,
                   struct error *err);

/* Where the position could have been read another way, a warning; else NULL. */
const char *grid_doubt(const struct grid *grid, const struct position *position,
                       const struct hints *hints, bool has_header);

#endif
