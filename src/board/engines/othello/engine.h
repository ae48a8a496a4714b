#ifndef BOARD_ENGINES_OTHELLO_ENGINE_H
#define BOARD_ENGINES_OTHELLO_ENGINE_H

#include "board/engines/engine.h"

extern const struct player othello_player;
extern const struct solver othello_solver;

#endif
