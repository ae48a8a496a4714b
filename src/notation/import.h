#ifndef NOTATION_IMPORT_H
#define NOTATION_IMPORT_H

#include "notation/hints.h"
#include "notation/record.h"

/* What the readers of other programs' formats share; see tesuji-games(5). */

struct import {
    const struct hints *given;
    struct record *record;
    struct error *err; /* The cause of a failure or, if `warned`, a doubt about a success. */
    bool warned;
    bool names_charset; /* One other than Latin-1. */
    size_t line;        /* To blame. A reader keeps it up to date. */
    int moves_read;     /* As the file counts them, without the passes that it leaves out. */
};

/* Starts the record on the usual board; 0 by 0 is the size given, or else the usual one. */
bool import_begin(struct import *import, struct variant variant, int width, int height);

/* Starts it again, once the stones or the turn of its position have been edited. */
bool import_set_up(struct import *import);

/* Plays a move, after a forced pass if one was left out. Passes after the end are ignored. */
bool import_move(struct import *import, int move);

/* The same, where the file says whose move it is. */
bool import_move_by(struct import *import, enum side side, int move);

/* Reads all of `text` as one move, in our spelling or with another program's word for a pass. */
bool import_parse_move(const struct position *position, struct span text, int *move,
                       struct error *err);

/* Put the line, and the number of the move that was to come, into the error. They yield false. */
bool import_fail(struct import *import);
bool import_fail_at_move(struct import *import);

/* Fails with `damage`, a fault of syntax found after the moves played so far. */
bool import_damaged(struct import *import, const struct error *damage);

/* Call after filling the error with a doubt. */
void import_warn(struct import *import);

/* Takes the file's word for the result, unless the game is over on the board. */
void import_result(struct import *import, enum outcome stated);

/* Empty and unknown ("?") values are left out. Text that is not UTF-8 is taken for Latin-1, the
 * default of SGF and PGN, unless `names_charset`. */
void import_note(struct import *import, const char *key, struct span value);

/* Fails if memory ran out for the notes. */
bool import_end(struct import *import);

#endif
