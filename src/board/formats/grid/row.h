#ifndef BOARD_FORMATS_GRID_ROW_H
#define BOARD_FORMATS_GRID_ROW_H

#include "base/span.h"

/* One line of a typed grid, seen on its own. */

enum { GRID_COLUMNS_MAX = 200 };

enum board_grid_line_kind {
    GRID_BLANK,
    GRID_COMMENT,
    GRID_LETTERS, /* Column labels: a b c */
    GRID_NUMBERS, /* Column labels: 1 2 3 */
    GRID_RULE,    /* +-+-+ */
    GRID_DASHES,  /* ---, which is a rule or a row */
    GRID_ROW,
    GRID_DAMAGED_ROW, /* Mostly squares, but with `stray` among them. */
    GRID_TEXT,
};

struct board_grid_line {
    enum board_grid_line_kind kind;
    /* One byte for each character: x o . - + = | or a blank. A row's labels and margin are blanked.
     */
    char glyphs[GRID_COLUMNS_MAX + 1];
    int first, end; /* Of the part that is not blank. */
    int label;      /* A row's number, or -1. */
    bool has_letter;
    bool skips_i; /* In column labels. */
    bool has_star, has_other_x;
    char stray[5];
    size_t number; /* In the file; for the caller to set. */
};

/* `letter` is the label to expect where rows are lettered, else 0. */
void board_grid_line_read(struct board_grid_line *line, struct span text, char letter);

static inline int board_grid_line_width(const struct board_grid_line *line)
{
    return line->end - line->first;
}

/* How many glyphs of the part that is not blank are among `glyphs`. */
int board_grid_line_count(const struct board_grid_line *line, const char *glyphs);

#endif
