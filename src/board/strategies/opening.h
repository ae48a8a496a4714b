#ifndef BOARD_STRATEGIES_OPENING_H
#define BOARD_STRATEGIES_OPENING_H

#include "base/random.h"
#include "board/formats/record.h"

/* Plays up to `plies` random moves, fewer if the game ends. In gomoku they fall near the centre. */
void board_opening_play(struct board_record *record, int plies, struct random *random);

#endif
