#ifndef ENGINE_PROOF_SOLVER_H
#define ENGINE_PROOF_SOLVER_H

#include "engine/engine.h"

/* Proves wins and draws in ttt and gomoku, with one thread. */
extern const struct solver proof_solver;

#endif
