#ifndef LEARN_OTHELLO_H
#define LEARN_OTHELLO_H

#include "learn/learn.h"

/* Fits a table for each size of board that has games. */
extern const struct learner othello_learner;

#endif
