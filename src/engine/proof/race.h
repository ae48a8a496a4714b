/* Runs the searches that may settle a position by turns, since there is no telling which is the
 * easy one: a win by fours, by threats or by any moves, for either side, or the lack of one. */
#ifndef ENGINE_PROOF_RACE_H
#define ENGINE_PROOF_RACE_H

#include "engine/proof/prover.h"

struct finding {
    bool won;
    bool cannot_win[2]; /* By side: proved, within the limit. */
    int saving_move;    /* If the side that waits cannot win: why, or LINE_NO_POINT for any move. */

    /* If `won`, the prover's attacker is the winner, and this is what showed it. */
    struct question question;
    struct verdict verdict;
};

/* Looks for a win of any side in `sides` (a bit for each) under `question`, until there is nothing
 * more to learn, or about `nodes` more are used, or the user's limits are reached. */
struct finding race_run(struct prover *prover, struct question question, unsigned sides,
                        uint64_t nodes);

#endif
