/* Shows that the attacker cannot win, from the rows that are still open to it. */
#ifndef ENGINE_PROOF_ROWS_H
#define ENGINE_PROOF_ROWS_H

#include "engine/proof/prover.h"

/* Whether the defender is shown, in about `nodes`, to block every row that the attacker could fill
 * within the limit. False proves nothing. If it is true and the defender is to move, `*move` is a
 * point that does it, or LINE_NO_POINT if any move does; otherwise `move` may be NULL. */
bool rows_blockable(struct prover *prover, struct question question, uint64_t nodes, int *move);

#endif
