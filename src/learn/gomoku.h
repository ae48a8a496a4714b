#ifndef LEARN_GOMOKU_H
#define LEARN_GOMOKU_H

#include "learn/learn.h"

/* One set of weights serves every rule and size, and may be learned from any mix of them. */
extern const struct learner gomoku_learner;

#endif
