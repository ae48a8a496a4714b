#ifndef ENGINE_LINE_PLAYER_H
#define ENGINE_LINE_PLAYER_H

#include "engine/engine.h"

/* For ttt and the gomoku games. */
extern const struct player line_player;

#endif
