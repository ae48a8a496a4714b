/* Wins by continuous fours, for a side that is to move and cannot make five at once.
 *
 * Each search returns the plies of a win within `limit`, or 0. It leaves in prover->chain all but
 * the last two: the fours and their blocks, ending with a four that cannot be blocked. */
#ifndef BOARD_ENGINES_PROVER_FOURS_H
#define BOARD_ENGINES_PROVER_FOURS_H

#include "board/engines/prover/prover.h"

/* For the attacker. Misses no win, unless the meter halts it. */
int prover_fours_complete(struct prover *prover, int limit);

/* For either side. Tries only short chains in which each four builds on the one before. */
int prover_fours_quick(struct prover *prover, int side, int limit);

#endif
