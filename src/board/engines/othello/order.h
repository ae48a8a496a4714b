#ifndef BOARD_ENGINES_OTHELLO_ORDER_H
#define BOARD_ENGINES_OTHELLO_ORDER_H

#include "board/engines/othello/search.h"

/* Sorts the moves that have not been tried, so that a refutation comes early and cheaply. */
void othello_order_moves(struct othello_worker *worker, struct othello_node *node);

#endif
