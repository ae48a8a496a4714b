/* Monte Carlo tree search through the game table: UCT (Kocsis and Szepesvari, 2006) with random
 * playouts, and with won and lost positions passed up the tree (Winands and others, 2008). */
#ifndef BOARD_ENGINES_GENERAL_MCTS_H
#define BOARD_ENGINES_GENERAL_MCTS_H

#include "base/random.h"
#include "board/engines/request.h"

enum { MCTS_PLAYOUTS_MAX = 100000000, MCTS_WIN = 100 };

/* Stops after `playouts`, at the request's time or nodes, or once the result is certain. Scores
 * each choice, for x, by its mean result from -MCTS_WIN to MCTS_WIN. `analysis` gets the move that
 * was tried most, its line, and the playouts as `nodes`. Fails only without memory. */
bool board_mcts_search(const struct board_request *request, int playouts, struct random *random,
                       int *scores, struct analysis *analysis, struct error *err);

#endif
