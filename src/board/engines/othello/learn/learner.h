#ifndef BOARD_ENGINES_OTHELLO_LEARN_LEARNER_H
#define BOARD_ENGINES_OTHELLO_LEARN_LEARNER_H

#include "board/engines/learn.h"

/* Fits the patterns for each size of board that has games or, given weights to go on from, a
 * network that corrects their patterns. */
extern const struct learner othello_learner;

#endif
