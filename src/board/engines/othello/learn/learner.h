#ifndef BOARD_ENGINES_OTHELLO_LEARN_LEARNER_H
#define BOARD_ENGINES_OTHELLO_LEARN_LEARNER_H

#include "board/engines/learn.h"

/* Fits a table for each size of board that has games. */
extern const struct learner othello_learner;

#endif
