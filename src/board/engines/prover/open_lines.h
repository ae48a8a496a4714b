/* Shows that the attacker cannot win, from the rows that are still open to it. */
#ifndef BOARD_ENGINES_PROVER_OPEN_LINES_H
#define BOARD_ENGINES_PROVER_OPEN_LINES_H

#include "board/engines/prover/prover.h"

/* Whether the defender is shown, in about `nodes`, to block every row that the attacker could fill
 * within the limit. False proves nothing. If it is true and the defender is to move, `*move` is a
 * point that does it, or LINE_NO_POINT if any move does; otherwise `move` may be NULL. */
bool prover_lines_blockable(struct prover *prover, struct prover_question question, uint64_t nodes,
                            int *move);

#endif
