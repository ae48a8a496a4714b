#ifndef ENGINE_OTHELLO_ENGINE_H
#define ENGINE_OTHELLO_ENGINE_H

#include "engine/engine.h"

extern const struct player othello_player;
extern const struct solver othello_solver;

#endif
