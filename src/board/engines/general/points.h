#ifndef BOARD_ENGINES_GENERAL_POINTS_H
#define BOARD_ENGINES_GENERAL_POINTS_H

#include "board/games/position.h"

/* The classic hand-made evaluations. They are part of the interface: see board-pick(1). */

/* An unfinished position, for the side to move. */
int board_points_leaf(const struct board_position *position);

/* A legal move that does not win at once, for the side that makes it. */
int board_points_move(const struct board_position *position, int move);

#endif
