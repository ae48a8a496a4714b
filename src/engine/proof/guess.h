/* First guesses at the work behind a move. They steer the search, and no verdict rests on them. */
#ifndef ENGINE_PROOF_GUESS_H
#define ENGINE_PROOF_GUESS_H

#include "engine/proof/prover.h"

/* How much a stone of either side would build at the empty `point`. */
int guess_interest(const struct line_board *board, int point);

/* `last` is the attacker's previous move, or LINE_NO_POINT. A `long_shot` is unlikely to threaten
 * anything. */
struct branch guess_attack(const struct line_board *board, int point, int side, int last,
                           bool long_shot);

/* A measure of the threats that `side` has left to make. */
int guess_resources(const struct line_board *board, int side);

/* `resources` are those that the move leaves to the attacker. */
struct branch guess_defence(const struct line_board *board, int point, int resources);

/* For a block of a four, or a pass. */
struct branch guess_forced(int move);

#endif
