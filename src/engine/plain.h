#ifndef ENGINE_PLAIN_H
#define ENGINE_PLAIN_H

#include "engine/engine.h"

/* Deepening alpha-beta, for a game with no engine of its own. */
extern const struct player plain_player;

#endif
