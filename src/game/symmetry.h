#ifndef GAME_SYMMETRY_H
#define GAME_SYMMETRY_H

#include "game/position.h"

/* The turns and reflections of a board, numbered from 0, which changes nothing. All our games play
 * alike under each. */

/* 8 for a square board, else 4. */
int symmetry_count(const struct position *position);

/* Only the size of `position` matters. MOVE_PASS and MOVE_NONE stay as they are. */
int symmetry_move(const struct position *position, int symmetry, int move);
void symmetry_moves(const struct position *position, int symmetry, struct move_list *moves);

struct position symmetry_position(const struct position *position, int symmetry);

/* Orders boards of one size: at the first square in reading order where they differ, x comes before
 * o, and o before an empty square. Stored data depends on this order. */
int symmetry_compare(const struct position *a, const struct position *b);

#endif
