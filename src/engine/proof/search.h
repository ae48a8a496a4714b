/* Depth-first proof-number search (Nagai, 2002) over the real game. */
#ifndef ENGINE_PROOF_SEARCH_H
#define ENGINE_PROOF_SEARCH_H

#include "engine/proof/prover.h"

/* The verdict is open only if the meter halted. The table keeps the work, so asking again goes on
 * from there. "Yes" is always a proof; "no" is one only under THREATS_UNRESTRICTED. */
struct verdict proof_search(struct prover *prover, struct question question);

/* The question after `move`, which is not yet played. */
struct question question_after(const struct prover *prover, struct question question, int move);

#endif
