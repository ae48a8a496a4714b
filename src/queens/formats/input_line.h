/* What one line of input says: a size, the columns of a placement, or a row of a grid. */
#ifndef QUEENS_FORMATS_INPUT_LINE_H
#define QUEENS_FORMATS_INPUT_LINE_H

#include "base/span.h"
#include "queens/board.h"

enum queens_input_line_kind {
    LINE_BLANK,
    LINE_TRIM,    /* A comment, a rule of a frame, or the letters of a grid's columns. */
    LINE_SIZE,    /* One word that is meant for a number, though it may be a bad one. */
    LINE_COLUMNS, /* Likewise, several. */
    LINE_ROW,     /* Mostly squares. */
    LINE_TEXT,    /* Anything else, such as a title. */
};

enum square { SQUARE_EMPTY, SQUARE_QUEEN, SQUARE_BLOCKED };

struct grid_row {
    uint32_t width;
    uint8_t squares[QUEENS_MAX_GRID]; /* Each an enum square. */
};

enum queens_input_line_kind queens_input_line_classify(struct span line);

bool queens_parse_size(struct span text, uint32_t *size, struct error *err);

/* Reads "I/N", with I from 1. */
bool queens_parse_shard(struct span text, struct queens_shard *shard, struct error *err);

/* With `may_count_from_0`, it does if it has a 0. On success the caller frees `board->queens`. */
bool queens_input_line_parse_columns(struct span line, bool may_count_from_0,
                                     struct queens_board *board, struct error *err);

bool queens_input_line_parse_row(struct span line, struct grid_row *row, struct error *err);

#endif
