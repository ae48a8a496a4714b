#ifndef BOARD_ENGINES_PROVER_SOLVER_H
#define BOARD_ENGINES_PROVER_SOLVER_H

#include "board/engines/engine.h"

/* Proves wins and draws in ttt and gomoku, with one thread. */
extern const struct solver prover_solver;

#endif
