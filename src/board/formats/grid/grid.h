#ifndef BOARD_FORMATS_GRID_GRID_H
#define BOARD_FORMATS_GRID_GRID_H

#include "board/formats/grid/row.h"
#include "board/formats/hints.h"
#include "board/formats/lookahead.h"
#include "board/games/position.h"

/* Boards as people type them; see tesuji-record(5). */

enum { GRID_LINES_MAX = 2 * BOARD_SIDE_MAX + 4 };

/* The lines that make one grid, without comments and column labels. */
struct board_grid_block {
    struct board_grid_line lines[GRID_LINES_MAX];
    int count;
    int lines_spanned; /* How many to drop from the input. */
    bool skips_i;      /* In its column labels. */
    bool is_numeric;   /* Its squares were numbers. */
};

struct board_grid {
    int width, height;
    struct squares stones[2];
    int label_step; /* 1 or -1 where the rows are numbered, downwards or upwards; else 0. */
    bool skips_i;
    bool is_numeric;
    bool mixes_stars; /* With other symbols for x. */
};

/* Finds the grid that begins at the next line. False if none does. */
bool board_grid_gather(struct board_grid_block *block, struct board_lookahead *lines);

/* The same for one whose squares are the cells of a spreadsheet or the items of a list. */
bool board_grid_gather_table(struct board_grid_block *block, struct board_lookahead *lines);

/* An error holds the line's number in the file. */
bool board_grid_parse(struct board_grid *grid, const struct board_grid_block *block,
                      struct error *err);

/* Works out what `hints` leave open. */
bool board_grid_position(struct board_position *position, const struct board_grid *grid,
                         const struct hints *hints, struct error *err);

/* Where the position could have been read another way, a warning; else NULL. */
const char *board_grid_doubt(const struct board_grid *grid, const struct board_position *position,
                             const struct hints *hints, bool has_header);

#endif
