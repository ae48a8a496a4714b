#ifndef BOARD_ENGINES_OTHELLO_LEARN_FIT_NETWORK_H
#define BOARD_ENGINES_OTHELLO_LEARN_FIT_NETWORK_H

#include "board/engines/othello/learn/game.h"

/* Fits a network that corrects the patterns of `start`, going on from its network if it has one.
 * The games are on 8x8, in random order, and their endings are solved. The caller frees the result.
 * NULL if there is no memory. */
struct othello_network *othello_fit_network(const struct othello_game *games, size_t count,
                                            const struct othello_model *start,
                                            const struct learn_settings *settings);

#endif
