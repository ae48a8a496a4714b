/* The search of inarow/fours.h on the prover's board, with its meter and its table. A win leaves
 * its chain in prover->chain. */
#ifndef BOARD_ENGINES_PROVER_FOURS_H
#define BOARD_ENGINES_PROVER_FOURS_H

#include "board/engines/prover/prover.h"

/* For the attacker. Misses no win, unless the meter halts it. */
int prover_fours_complete(struct prover *prover, int limit);

/* For either side. Tries only short chains in which each four builds on the one before. */
int prover_fours_quick(struct prover *prover, int side, int limit);

#endif
