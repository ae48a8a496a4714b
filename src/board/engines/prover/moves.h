/* The moves that a proof has to look at, each with a first guess at the work behind it.
 *
 * Neither side may have a five to make. Each function fills `branches`, which needs room for
 * LINE_MAX_AREA, with allowed moves only, and returns their number. */
#ifndef BOARD_ENGINES_PROVER_MOVES_H
#define BOARD_ENGINES_PROVER_MOVES_H

#include "board/engines/prover/prover.h"

/* Every move of `side` but those that are plainly no better than another; or else a pass. */
int prover_moves_all(struct prover *prover, int side, struct branch *branches);

/* The same, the likeliest first; but if the other side has a five to make, only an allowed block.
 */
int prover_moves_by_interest(struct prover *prover, int side, struct branch *branches);

/* The attacker's fours and threes, and the moves that may threaten a chain of fours.
 * `last` is as in struct prover_question. */
int prover_moves_attacks(struct prover *prover, int last, struct branch *branches);

/* Were the defender to pass, the attacker would win in `*plies` by the fours in prover->chain.
 * Gives the moves after which no such win is seen within `limit`, and raises `*plies` to the
 * longest win that any other move allows. */
int prover_moves_defences(struct prover *prover, int limit, int *plies, struct branch *branches);

#endif
