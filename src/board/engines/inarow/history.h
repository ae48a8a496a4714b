/* What one thread's search has learnt so far about points, whatever the rest of the position.
 * Starts as all zeros. Depths are in sixteenths of a ply. */
#ifndef BOARD_ENGINES_INAROW_HISTORY_H
#define BOARD_ENGINES_INAROW_HISTORY_H

#include "board/engines/inarow/state.h"

/* All are by the side to move, and then by a point. */
struct inarow_history {
    int16_t cuts[2][LINE_POINTS];     /* How well a move there has done, in the units of ratings. */
    uint16_t replies[2][LINE_POINTS]; /* The move that last refuted one there. */
    int16_t errors[2][2]
                  [LINE_POINTS]; /* Of estimates, with the last move there or the one before. */
};

/* `point` refuted the position's last move, which those that were tried before it `failed` to. */
void inarow_history_note_cut(struct inarow_history *history, const struct inarow_state *position,
                             int point, const uint16_t *failed, int failed_count, int depth);

/* A search found the position to be worth `error` more than its estimate. */
void inarow_history_note_error(struct inarow_history *history, const struct inarow_state *position,
                               int error, int depth);

/* What to add to the position's estimate: a share of the errors, since most are chance. */
static inline int inarow_history_correction(const struct inarow_history *history,
                                            const struct inarow_state *position)
{
    const int16_t(*errors)[LINE_POINTS] = history->errors[position->side];
    return (errors[0][position->recent[0]] + errors[1][position->recent[1]]) / 4;
}

#endif
