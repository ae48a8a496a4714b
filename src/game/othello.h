#ifndef GAME_OTHELLO_H
#define GAME_OTHELLO_H

#include "game/position.h"

/* Bit 8 * row + column, on every size: smaller boards lie in the top left corner. */
uint64_t othello_discs(const struct position *position, enum side side);

struct disc_counts {
    int x, o;
};

/* Once the game is over, the empty squares go to the winner, or are split in a draw. */
struct disc_counts othello_counts(const struct position *position);

#endif
