#ifndef BOARD_PLAY_HISTORY_H
#define BOARD_PLAY_HISTORY_H

#include "board/formats/record.h"

/* A game that can be stepped through, taken back and played again. A step is a move or a pass, or
 * at the end a result that the board does not show, such as a resignation. */
struct board_history {
    struct board_record current; /* After `step` steps. */
    int step;
    int length; /* Of the game as it stands: stepping back keeps it, and undoing cuts it. */

    struct board_record furthest; /* With the steps that can be redone. */
    int furthest_step;
};

void board_history_init(struct board_history *history);
void board_history_free(struct board_history *history);

/* Starts afresh, at the end of `game`. */
void board_history_load(struct board_history *history, const struct board_record *game);
void board_history_copy(struct board_history *to, const struct board_history *from);

/* Each ends the game here. A move that was the next one anyway leaves the rest to be redone. */
void board_history_play(struct board_history *history, int legal_move);
void board_history_resign(struct board_history *history);

/* Sets `current`, for a step from 0 to `furthest_step`. */
void board_history_seek(struct board_history *history, int step);

/* The record after any such step. `record` has been initialised. */
void board_history_record_at(const struct board_history *history, int step,
                             struct board_record *record);

/* Of the step that follows `step` steps. */
enum side board_history_mover(const struct board_history *history, int step);
bool board_history_is_pass(const struct board_history *history, int step);

/* "1.f5 [2.d6] 3.c3": all the steps, with the current one in brackets. */
void board_history_write_moves(struct output *out, const struct board_history *history);

#endif
