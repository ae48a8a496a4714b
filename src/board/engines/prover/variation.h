/* The line of play that goes with a proof. Each function uses about `nodes` at most, and
 * gives a line of at least one move. */
#ifndef BOARD_ENGINES_PROVER_VARIATION_H
#define BOARD_ENGINES_PROVER_VARIATION_H

#include "board/engines/prover/portfolio.h"

/* Returns the plies of the win, which may be fewer than were found. No defence lasts longer. The
 * line is that long and ends with the winning stone, unless the nodes ran out. */
int prover_variation_of_win(struct prover *prover, const struct finding *win, uint64_t nodes,
                            struct board_move_list *line);

/* Each move keeps the draw. The line ends with the game, unless the nodes ran out. */
void prover_variation_of_draw(struct prover *prover, int turn, int saving_move, uint64_t nodes,
                              struct board_move_list *line);

#endif
