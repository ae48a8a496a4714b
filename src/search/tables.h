#ifndef SEARCH_TABLES_H
#define SEARCH_TABLES_H

#include "game/position.h"

/* The classic hand-made evaluations. They are part of the interface: see board-pick(1). */

/* An unfinished position, for the side to move. */
int tables_leaf(const struct position *position);

/* A legal move that does not win at once, for the side that makes it. */
int tables_move(const struct position *position, int move);

#endif
