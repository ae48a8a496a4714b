#ifndef BOARD_ENGINES_INAROW_LEARN_LEARNER_H
#define BOARD_ENGINES_INAROW_LEARN_LEARNER_H

#include "board/engines/learn.h"

/* One set of weights serves every rule and size, and may be learned from any mix of them. */
extern const struct learner gomoku_learner;

#endif
