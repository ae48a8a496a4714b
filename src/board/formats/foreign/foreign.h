#ifndef BOARD_FORMATS_FOREIGN_FOREIGN_H
#define BOARD_FORMATS_FOREIGN_FOREIGN_H

#include "board/formats/foreign/import.h"
#include "board/formats/lookahead.h"

/* Other programs' formats, each known by its first line; see tesuji-games(5). */

/* Whether a game or a position in one of them starts at `line`. */
bool board_foreign_starts(struct span line, const struct hints *given);

/* Reads it, where `line` is the next of `lines`. After a failure too, they are left at the start of
 * whatever follows. */
bool board_foreign_read(struct board_import *import, struct board_lookahead *lines,
                        struct span line);

enum board_notation {
    NOTATION_LINE,
    NOTATION_GRID,
    NOTATION_MOVES,
    NOTATION_OBF,
    NOTATION_SGF,
    NOTATION_GGF,
    NOTATION_PSQ,
    NOTATION_AS_READ, /* A grid for a grid, and otherwise a line. It has no name. */
};

extern const char *const board_notation_names[]; /* Ended by NULL. */

/* Fails, writing nothing, if the notation cannot hold the record. Its history must be checked. */
bool board_notation_write(struct output *out, const struct board_record *record,
                          enum board_notation notation, struct error *err);

#endif
