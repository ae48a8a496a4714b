#ifndef NOTATION_FOREIGN_H
#define NOTATION_FOREIGN_H

#include "notation/import.h"
#include "notation/lines.h"

/* Other programs' formats, each known by its first line; see tesuji-games(5). */

/* Whether a game or a position in one of them starts at `line`. */
bool foreign_starts(struct span line);

/* Reads it, where `line` is the next of `lines`. After a failure too, they are left at the start of
 * whatever follows. */
bool foreign_read(struct import *import, struct lines *lines, struct span line);

enum notation {
    NOTATION_LINE,
    NOTATION_GRID,
    NOTATION_MOVES,
    NOTATION_OBF,
    NOTATION_SGF,
    NOTATION_GGF,
    NOTATION_PSQ,
    NOTATION_AS_READ, /* A grid for a grid, and otherwise a line. It has no name. */
};

extern const char *const notation_names[]; /* Ended by NULL. */

/* Fails, writing nothing, if the notation cannot hold the record. Its history must be checked. */
bool notation_write(struct output *out, const struct record *record, enum notation notation,
                    struct error *err);

#endif
