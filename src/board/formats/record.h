#ifndef BOARD_FORMATS_RECORD_H
#define BOARD_FORMATS_RECORD_H

#include "base/output.h"
#include "board/games/analysis.h"

enum { RECORD_BYTES_MAX = 16 << 20 };

struct board_format;

/* Only the first `count` have values, so setting `count` to 0 initialises it. */
struct board_move_scores {
    int count;
    struct board_move_score {
        int move;
        int score; /* For x. */
    } items[BOARD_SIDE_MAX * BOARD_SIDE_MAX];
};

static inline void board_move_scores_add(struct board_move_scores *scores, int move, int score)
{
    assert((size_t)scores->count < COUNT(scores->items));
    scores->items[scores->count++] = (struct board_move_score){move, score};
}

/* A position with its notes; see tesuji-record(5). It owns `extra`, so start it with
 * board_record_init(), copy it with board_record_copy() and end it with board_record_free(). */
struct board_record {
    struct board_position position;
    const struct board_format *format; /* To write it in by default; NULL for a line. */
    int last, next;                    /* Or MOVE_NONE. */

    bool has_history; /* If so, `moves`, passes included, lead from `start` to the position. */
    struct board_position start;
    struct board_move_list moves;

    enum outcome result; /* As noted, which may be by resignation. See board_record_outcome(). */
    struct board_move_list choices; /* Empty if there is no such note. */
    struct analysis analysis;
    struct board_move_scores scores; /* In the unit of `analysis`. */

    /* Other notes, as they are written: " key=value" for each, with %XX escapes. */
    struct output extra;
};

void board_record_init(struct board_record *record);
void board_record_free(struct board_record *record);

/* Makes it a bare position. The usual start has a history, which is empty. */
void board_record_reset(struct board_record *record, const struct board_position *position);

/* If memory runs out here or in board_record_set_note(), writing the record fails its output. */
void board_record_copy(struct board_record *to, const struct board_record *from);

/* OUTCOME_ONGOING unless the game is over, on the board or by a `result` note. */
enum outcome board_record_outcome(const struct board_record *record);

/* Where the earlier moves are unknown, starts a history here, so that later ones are kept. */
void board_record_keep_history(struct board_record *record);

/* Checks that the history is legal and leads to the position, and writes in left-out passes. */
bool board_record_check_history(struct board_record *record, struct error *err);

/* Goes back to the start of the history, which it must have. Keeps the other notes but `forfeit`.
 * Copy `moves` first, to play them again. */
void board_record_rewind(struct board_record *record);

/* Drops `next`, `choices`, `scores`, `votes` and the analysis. */
void board_record_drop_findings(struct board_record *record);

/* Plays a legal move, and drops the notes that it makes untrue. */
void board_record_play(struct board_record *record, int move);

/* Plays any move, after a forced pass if one was left out. If it is illegal, nothing changes. */
bool board_record_put(struct board_record *record, int move, struct error *err);

/* The same for a move of a saved game, which may be a foul or a free pass where the game has them.
 * A foul ends the game. */
bool board_record_put_saved(struct board_record *record, int move, struct error *err);

/* The moves that a picker may choose from, in reading order: none in a finished game. Fails if
 * `choices` holds an illegal one. */
bool board_record_choices(const struct board_record *record, struct board_move_list *choices,
                          struct error *err);

/* Notes other than the known ones. Setting escapes the value and replaces any earlier one. */
void board_record_set_note(struct board_record *record, const char *key, struct span value);
void board_record_set_count(struct board_record *record, const char *key, uint64_t count);
void board_record_drop_note(struct board_record *record, const char *key);

/* Takes the next note off `rest`, which starts as output_text(&record->extra). The value is as
 * written; board_note_unescape() gives its text. */
bool board_note_next(struct span *rest, struct span *key, struct span *value);
bool board_record_find_note(const struct board_record *record, const char *key, struct span *value);
void board_note_escape(struct output *out, struct span value);
void board_note_unescape(struct output *out, struct span value);

#endif
