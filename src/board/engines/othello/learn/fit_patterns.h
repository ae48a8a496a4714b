#ifndef BOARD_ENGINES_OTHELLO_LEARN_FIT_PATTERNS_H
#define BOARD_ENGINES_OTHELLO_LEARN_FIT_PATTERNS_H

#include "board/engines/othello/learn/game.h"

/* Fits the patterns for one size of board to games whose endings are solved, and sets the rest of
 * their targets. The caller frees the weights. NULL if there is no memory. */
int8_t *othello_fit_patterns(struct othello_game *games, size_t count, int size,
                             const struct learn_settings *settings);

#endif
