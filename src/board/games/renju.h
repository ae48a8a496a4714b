#ifndef BOARD_GAMES_RENJU_H
#define BOARD_GAMES_RENJU_H

#include "board/games/position.h"

enum foul { FOUL_NONE, FOUL_OVERLINE, FOUL_TWO_FOURS, FOUL_TWO_THREES };

/* Why x may not take this empty square, whoever is to move. Written for clarity: the engines have
 * faster twins. */
enum foul board_renju_foul(const struct board_position *position, int square);

/* Entries of the game table. */
void board_renju_narrow(const struct board_position *position, struct squares *open);
const char *board_renju_objection(const struct board_position *position, int square);

#endif
