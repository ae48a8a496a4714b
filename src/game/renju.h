#ifndef GAME_RENJU_H
#define GAME_RENJU_H

#include "game/position.h"

enum foul { FOUL_NONE, FOUL_OVERLINE, FOUL_TWO_FOURS, FOUL_TWO_THREES };

/* Why x may not take this empty square, whoever is to move. Written for clarity: the engines have
 * faster twins. */
enum foul renju_foul(const struct position *position, int square);

/* Entries of the game table. */
void renju_narrow(const struct position *position, struct squares *open);
const char *renju_objection(const struct position *position, int square);

#endif
