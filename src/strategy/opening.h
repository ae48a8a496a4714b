#ifndef STRATEGY_OPENING_H
#define STRATEGY_OPENING_H

#include "base/random.h"
#include "notation/record.h"

/* Plays up to `plies` random moves, fewer if the game ends. In gomoku they fall near the centre. */
void opening_play(struct record *record, int plies, struct random *random);

#endif
