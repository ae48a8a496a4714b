/* The line of play that goes with a proof. Each function uses about `nodes` at most, and
 * gives a line of at least one move. */
#ifndef ENGINE_PROOF_VARIATION_H
#define ENGINE_PROOF_VARIATION_H

#include "engine/proof/race.h"

/* Returns the plies of the win, which may be fewer than were found. No defence lasts longer. The
 * line is that long and ends with the winning stone, unless the nodes ran out. */
int variation_of_win(struct prover *prover, const struct finding *win, uint64_t nodes,
                     struct move_list *line);

/* Each move keeps the draw. The line ends with the game, unless the nodes ran out. */
void variation_of_draw(struct prover *prover, int turn, int saving_move, uint64_t nodes,
                       struct move_list *line);

#endif
