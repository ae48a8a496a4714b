#ifndef LEARN_OTHELLO_FIT_H
#define LEARN_OTHELLO_FIT_H

#include "learn/othello_game.h"

/* Fits the weights for one size of board to games whose endings are solved, and sets the rest of
 * their targets. The caller frees the weights. NULL if there is no memory. */
int8_t *othello_fit(struct othello_game *games, size_t count, int size,
                    const struct learn_settings *settings);

#endif
