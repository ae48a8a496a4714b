#ifndef BOARD_ENGINES_INAROW_PLAYER_H
#define BOARD_ENGINES_INAROW_PLAYER_H

#include "board/engines/engine.h"

/* For ttt and the gomoku games. */
extern const struct player inarow_player;

#endif
