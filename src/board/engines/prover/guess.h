/* First guesses at the work behind a move. They steer the search, and no verdict rests on them. */
#ifndef BOARD_ENGINES_PROVER_GUESS_H
#define BOARD_ENGINES_PROVER_GUESS_H

#include "board/engines/prover/prover.h"

/* How much a stone of either side would build at the empty `point`. */
int prover_guess_interest(const struct inarow_board *board, int point);

/* `last` is the attacker's previous move, or LINE_NO_POINT. A `long_shot` is unlikely to threaten
 * anything. */
struct branch prover_guess_attack(const struct inarow_board *board, int point, int side, int last,
                                  bool long_shot);

/* A measure of the threats that `side` has left to make. */
int prover_guess_resources(const struct inarow_board *board, int side);

/* `resources` are those that the move leaves to the attacker. */
struct branch prover_guess_defence(const struct inarow_board *board, int point, int resources);

/* For a block of a four, or a pass. */
struct branch prover_guess_forced(int move);

#endif
