/* A board as the player sees it: with the turn, the latest moves, and where the stones are near. */
#ifndef ENGINE_LINE_POSITION_H
#define ENGINE_LINE_POSITION_H

#include "engine/line/board.h"

enum {
    CROWD_LEVELS = 64,
    CROWD_TAKEN = 128, /* Added to the crowd of a point that is not empty. */
};

struct line_position {
    struct line_board board;
    int side;
    int recent[2];              /* The last move and the one before it, or LINE_NO_POINT. */
    uint8_t crowd[LINE_POINTS]; /* The stones within three points; nearer ones count for more. */
};

struct line_position_undo {
    int forgotten;
    struct line_undo board;
};

/* An empty board with x to move. */
void line_position_init(struct line_position *position, const struct line_rules *rules);

/* Sets up a stone on an empty point. It is not a move, and cannot be taken back. */
void line_position_place(struct line_position *position, int point, int side);

void line_position_play(struct line_position *position, int point, struct line_position_undo *undo);
void line_position_unplay(struct line_position *position, const struct line_position_undo *undo);

/* Whether the side to move has an allowed point that makes an open four or two fours. */
bool line_position_has_open_four(struct line_position *position);

/* Lists the points worth a look when neither side can make five: against an open three the
 * defences and the mover's own fours, else the points near stones. Some may be forbidden.
 * Returns their number, which is 0 only if the board is full or the three cannot be stopped.
 * `points` needs room for LINE_MAX_AREA + 1. */
int line_position_candidates(struct line_position *position, uint16_t *points);

#endif
