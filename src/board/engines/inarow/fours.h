/* A quick search for a win by continuous fours, for the leaves of the player's search.
 * It follows only fours that build on the one before, so it misses some wins, but finds no false
 * one. */
#ifndef BOARD_ENGINES_INAROW_FOURS_H
#define BOARD_ENGINES_INAROW_FOURS_H

#include "board/engines/inarow/board.h"

enum { FOURS_MAX_PLIES = 64 };

/* Returns the plies up to and with the five, or 0 if no win was found. `side` is to move, and
 * neither side may be able to make five. The fours that were tried are added to `nodes`. */
int inarow_fours_quick_win(struct inarow_board *board, int side, uint64_t *nodes);

#endif
