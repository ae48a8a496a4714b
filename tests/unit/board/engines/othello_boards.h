#ifndef TESTS_UNIT_BOARD_ENGINES_OTHELLO_BOARDS_H
#define TESTS_UNIT_BOARD_ENGINES_OTHELLO_BOARDS_H

#include "base/random.h"
#include "board/games/position.h"

/* Unfinished Othello positions with that many empty squares. */

struct board_position othello_played_at_random(struct random *random, int size, int empties);

/* The discs fall anywhere, and one side may have most, so hardly any game could reach it. */
struct board_position othello_scattered(struct random *random, int size, int empties);

uint64_t othello_turned(uint64_t squares, int symmetry);

#endif
