/* Gradient descent on the weights of step.h.
 *
 * Most windows are too rare to learn alone. So while learning, an embedding is a sum of factors
 * that it shares with like windows: one for its pair of shapes, one for each half, one for what
 * each side has and could use, and one of its own. */
#ifndef BOARD_ENGINES_INAROW_LEARN_DESCENT_H
#define BOARD_ENGINES_INAROW_LEARN_DESCENT_H

#include "board/engines/inarow/learn/step.h"

struct gomoku_descent;

/* Starts from `model` or, if that is NULL, from small weights that are always the same.
 * Returns NULL if memory is short. */
struct gomoku_descent *gomoku_descent_new(const struct inarow_model *model);
void gomoku_descent_free(struct gomoku_descent *descent); /* Accepts NULL. */

struct gomoku_student gomoku_descent_student(struct gomoku_descent *descent);

/* Moves the weights against the gathered gradients, and clears those. `rate`, from 0 to 1, scales
 * the step. */
void gomoku_descent_apply(struct gomoku_descent *descent, float rate);

void gomoku_descent_export(const struct gomoku_descent *descent, struct inarow_model *model);

#endif
