/* A board as the player sees it: with the turn, the latest moves, and where the stones are near. */
#ifndef BOARD_ENGINES_INAROW_STATE_H
#define BOARD_ENGINES_INAROW_STATE_H

#include "board/engines/inarow/board.h"

enum {
    CROWD_LEVELS = 64,
    CROWD_TAKEN = 128, /* Added to the crowd of a point that is not empty. */
};

struct inarow_state {
    struct inarow_board board;
    int side;
    int recent[2];              /* The last move and the one before it, or LINE_NO_POINT. */
    uint8_t crowd[LINE_POINTS]; /* The stones within three points; nearer ones count for more. */
};

struct inarow_state_undo {
    int forgotten;
    struct inarow_undo board;
};

/* An empty board with x to move. */
void inarow_state_init(struct inarow_state *position, const struct inarow_rules *rules);

/* Sets up a stone on an empty point. It is not a move, and cannot be taken back. */
void inarow_state_place(struct inarow_state *position, int point, int side);

void inarow_state_play(struct inarow_state *position, int point, struct inarow_state_undo *undo);
void inarow_state_unplay(struct inarow_state *position, const struct inarow_state_undo *undo);

/* Whether the side to move has an allowed point that makes an open four or two fours. */
bool inarow_state_has_open_four(struct inarow_state *position);

/* Lists the points worth a look when neither side can make five: against an open three the
 * defences and the mover's own fours, else the points near stones. Some may be forbidden.
 * Returns their number, which is 0 only if the board is full or the three cannot be stopped.
 * `points` needs room for LINE_MAX_AREA + 1. */
int inarow_state_candidates(struct inarow_state *position, uint16_t *points);

#endif
