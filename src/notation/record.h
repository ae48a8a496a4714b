#ifndef NOTATION_RECORD_H
#define NOTATION_RECORD_H

#include "base/output.h"
#include "game/analysis.h"

enum layout { LAYOUT_LINE, LAYOUT_GRID };

/* A position with its notes; see tesuji-record(5). It owns `extra`, so start it with record_init(),
 * copy it with record_copy() and end it with record_free(). */
struct record {
    struct position position;
    enum layout layout; /* As it came. */
    int last, next;     /* Or MOVE_NONE. */

    bool has_history; /* If so, `moves`, passes included, lead from `start` to the position. */
    struct position start;
    struct move_list moves;

    enum outcome result;      /* As noted, which may be by resignation. See record_outcome(). */
    struct move_list choices; /* Empty if there is no such note. */
    struct analysis analysis;

    /* Other notes, as they are written: " key=value" for each, with %XX escapes. */
    struct output extra;
};

void record_init(struct record *record);
void record_free(struct record *record);

/* Makes it a bare position. The usual start has a history, which is empty. */
void record_reset(struct record *record, const struct position *position);

/* If memory runs out here or in record_set_note(), writing the record fails its output. */
void record_copy(struct record *to, const struct record *from);

/* OUTCOME_ONGOING unless the game is over, on the board or by a `result` note. */
enum outcome record_outcome(const struct record *record);

/* Where the earlier moves are unknown, starts a history here, so that later ones are kept. */
void record_keep_history(struct record *record);

/* Checks that the history is legal and leads to the position, and writes in left-out passes. */
bool record_check_history(struct record *record, struct error *err);

/* Goes back to the start of the history, which it must have. Keeps the other notes but `forfeit`.
 * Copy `moves` first, to play them again. */
void record_rewind(struct record *record);

/* Drops `next`, `choices` and the analysis. */
void record_drop_findings(struct record *record);

/* Plays a legal move, and drops the notes that it makes untrue. */
void record_play(struct record *record, int move);

/* Plays any move, after a forced pass if one was left out. If it is illegal, nothing changes. */
bool record_put(struct record *record, int move, struct error *err);

/* The moves that a picker may choose from, in reading order: none in a finished game. Fails if
 * `choices` holds an illegal one. */
bool record_choices(const struct record *record, struct move_list *choices, struct error *err);

/* Notes other than the known ones. Setting escapes the value and replaces any earlier one. */
void record_set_note(struct record *record, const char *key, struct span value);
void record_drop_note(struct record *record, const char *key);

/* Takes the next note off `rest`, which starts as output_text(&record->extra). The value is as
 * written; note_unescape() gives its text. */
bool note_next(struct span *rest, struct span *key, struct span *value);
bool record_find_note(const struct record *record, const char *key, struct span *value);
void note_escape(struct output *out, struct span value);
void note_unescape(struct output *out, struct span value);

#endif
