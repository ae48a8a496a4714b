#ifndef BOARD_GAMES_OTHELLO_H
#define BOARD_GAMES_OTHELLO_H

#include "board/games/game.h"

/* Bit 8 * row + column, on every size: smaller boards lie in the top left corner. */
uint64_t othello_discs(const struct board_position *position, enum side side);

/* Once the game is over, the empty squares go to the winner, or are split in a draw. */
struct disc_counts othello_counts(const struct board_position *position);

#endif
