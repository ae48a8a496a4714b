/* The network of network.h in floating point, and stochastic gradient descent on it. */
#ifndef BOARD_ENGINES_OTHELLO_LEARN_DESCENT_H
#define BOARD_ENGINES_OTHELLO_LEARN_DESCENT_H

#include <stddef.h>

#include "board/engines/othello/network.h"

struct othello_descent;

struct othello_sample {
    struct othello_position position;
    uint64_t moves;
    int16_t standing; /* The sum of the patterns. */
    int16_t target;
};

/* Starts from `network` or, if that is NULL, from small weights that are always the same.
 * Returns NULL if memory is short. */
struct othello_descent *othello_descent_new(const struct othello_network *network);
void othello_descent_free(struct othello_descent *descent); /* Accepts NULL. */

/* Notes how often each embedding is picked in these typical samples, so that the common ones take
 * smaller steps. Call it once, before any step. */
void othello_descent_calibrate(struct othello_descent *descent,
                               const struct othello_sample *samples, size_t count);

/* Takes a step for each sample, in order. `rate`, from 0 to 1, scales them. */
void othello_descent_learn(struct othello_descent *descent, const struct othello_sample *samples,
                           size_t count, float rate);

/* The sample's score by the weights as they stand, before any rounding. */
float othello_descent_score(const struct othello_descent *descent,
                            const struct othello_sample *sample);

void othello_descent_export(const struct othello_descent *descent, struct othello_network *network);

#endif
