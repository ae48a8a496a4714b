/* Depth-first proof-number search (Nagai, 2002) over the real game. */
#ifndef BOARD_ENGINES_PROVER_PROOF_NUMBERS_H
#define BOARD_ENGINES_PROVER_PROOF_NUMBERS_H

#include "board/engines/prover/prover.h"

/* The verdict is open only if the meter halted. The table keeps the work, so asking again goes on
 * from there. "Yes" is always a proof; "no" is one only under THREATS_UNRESTRICTED. */
struct verdict prover_search(struct prover *prover, struct prover_question question);

/* The question after `move`, which is not yet played. */
struct prover_question prover_question_after(const struct prover *prover,
                                             struct prover_question question, int move);

#endif
