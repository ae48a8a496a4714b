#ifndef BOARD_FORMATS_FOREIGN_IMPORT_H
#define BOARD_FORMATS_FOREIGN_IMPORT_H

#include "board/formats/hints.h"
#include "board/formats/record.h"

/* What the readers of other programs' formats share; see tesuji-games(5). */

struct board_import {
    const struct hints *given;
    struct board_record *record;
    struct error *err; /* The cause of a failure or, if `warned`, a doubt about a success. */
    bool warned;
    bool names_charset; /* One other than Latin-1. */
    size_t line;        /* To blame. A reader keeps it up to date. */
    int moves_read;     /* As the file counts them, without the passes that it leaves out. */
};

/* Starts the record on the usual board; 0 by 0 is the size given, or else the usual one. */
bool board_import_begin(struct board_import *import, struct board_variant variant, int width,
                        int height);

/* Starts it again, once the stones or the turn of its position have been edited. */
bool board_import_set_up(struct board_import *import);

/* Plays a move, after a forced pass if one was left out. Passes after the end are ignored. */
bool board_import_move(struct board_import *import, int move);

/* The same, where the file says whose move it is. */
bool board_import_move_by(struct board_import *import, enum side side, int move);

/* Reads all of `text` as one move, in our spelling or with another program's word for a pass. */
bool board_import_parse_move(const struct board_position *position, struct span text, int *move,
                             struct error *err);

/* Put the line, and the number of the move that was to come, into the error. They yield false. */
bool board_import_fail(struct board_import *import);
bool board_import_fail_at_move(struct board_import *import);

/* Fails with `damage`, a fault of syntax found after the moves played so far. */
bool board_import_damaged(struct board_import *import, const struct error *damage);

/* Call after filling the error with a doubt. */
void board_import_warn(struct board_import *import);

/* Takes the file's word for the result, unless the game is over on the board. */
void board_import_result(struct board_import *import, enum outcome stated);

/* Empty and unknown ("?") values are left out. Text that is not UTF-8 is taken for Latin-1, the
 * default of SGF and PGN, unless `names_charset`. */
void board_import_note(struct board_import *import, const char *key, struct span value);

/* Fails if memory ran out for the notes. */
bool board_import_end(struct board_import *import);

#endif
