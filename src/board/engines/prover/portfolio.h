/* Runs the searches that may settle a position by turns, since there is no telling which is the
 * easy one: a win by fours, by threats or by any moves, for either side, or the lack of one. */
#ifndef BOARD_ENGINES_PROVER_PORTFOLIO_H
#define BOARD_ENGINES_PROVER_PORTFOLIO_H

#include "board/engines/prover/prover.h"

struct finding {
    bool won;
    bool cannot_win[2]; /* By side: proved, within the limit. */
    int saving_move;    /* If the side that waits cannot win: why, or LINE_NO_POINT for any move. */

    /* If `won`, the prover's attacker is the winner, and this is what showed it. */
    struct prover_question question;
    struct verdict verdict;
};

/* Looks for a win of any side in `sides` (a bit for each) under `question`, until there is nothing
 * more to learn, or about `nodes` more are used, or the user's limits are reached. */
struct finding prover_portfolio_run(struct prover *prover, struct prover_question question,
                                    unsigned sides, uint64_t nodes);

#endif
