/* A grid with its header, title and captions, as a record; see tesuji-record(5). */
#ifndef BOARD_FORMATS_GRID_RECORD_H
#define BOARD_FORMATS_GRID_RECORD_H

#include "board/formats/grid/grid.h"
#include "board/formats/import.h"

/* What the lines above a grid have said of it. Start it with the hints of the options. */
struct board_grid_heading {
    struct hints hints;
    bool has_header;
    bool states_turn;     /* In the input, rather than by an option. */
    size_t row_like_line; /* The title's last line if it could be a damaged row, else 0. */
};

/* Returns whether the line says who is to move. */
bool board_grid_heed_title(struct board_grid_heading *heading, const struct hints *given,
                           struct span line, size_t number);

/* "ttt", or "ttt x" and notes. True also of a damaged header, which must not pass for a title. */
bool board_grid_is_header(struct span line);

/* Drops empty lines, comments and fences, and gives the next line, trimmed. That is empty if it is
 * a spreadsheet's row of empty cells. */
bool board_grid_skip_filler(struct board_lookahead *lines, struct span *line);

/* Both take the grid and its captions off `lines`, even if they fail. `header` is the next line. */
bool board_grid_read(struct board_import *import, struct board_lookahead *lines,
                     const struct board_grid_block *block, struct board_grid_heading heading);
bool board_grid_read_headed(struct board_import *import, struct board_lookahead *lines,
                            struct span header, struct board_grid_heading heading);

#endif
