/* The player and the solver of every game that has none of its own. */
#ifndef BOARD_ENGINES_GENERAL_ENGINE_H
#define BOARD_ENGINES_GENERAL_ENGINE_H

#include "board/engines/engine.h"

extern const struct player board_general_player;
extern const struct solver board_general_solver;

#endif
