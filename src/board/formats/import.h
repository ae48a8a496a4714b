#ifndef BOARD_FORMATS_IMPORT_H
#define BOARD_FORMATS_IMPORT_H

#include "board/formats/hints.h"
#include "board/formats/record.h"

/* What the readers of all formats share; see tesuji-games(5). */

struct board_import {
    const struct hints *given;
    struct board_record *record;
    struct error *err; /* The cause of a failure or, if `warned`, a doubt about a success. */
    bool only_choices; /* See reader.h. */
    bool warned;
    bool drops_asides;   /* The game had comments or variations. */
    bool is_lone_move;   /* It may be a picker's answer, rather than a game. */
    struct span charset; /* As the file declares it; may be empty. */
    size_t line;         /* To blame. A reader keeps it up to date. */
    int moves_read;      /* As the file counts them, without the passes that it leaves out. */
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

void board_import_warn(struct board_import *import, const char *format, ...) PRINTF_LIKE(2, 3);

/* Who is to move, going by the counts of stones. */
enum side board_import_likely_turn(const struct board_position *position);

static inline enum outcome board_import_outcome_of(double lead_of_x)
{
    return lead_of_x > 0 ? OUTCOME_X_WINS : lead_of_x < 0 ? OUTCOME_O_WINS : OUTCOME_DRAW;
}

/* Ends the game, unless it is over. */
void board_import_resign(struct board_import *import, enum side loser);

/* Takes the file's word for the result, unless the game is over on the board or by a foul. */
void board_import_result(struct board_import *import, enum outcome stated);

/* Empty and unknown ("?") values are left out. */
void board_import_note(struct board_import *import, const char *key, struct span value);

/* Takes the notes of board_export_other_notes(). They replace any of the same keys. */
bool board_import_other_notes(struct board_import *import, struct span text);

/* Fails if memory ran out for the notes. */
bool board_import_end(struct board_import *import);

#endif
