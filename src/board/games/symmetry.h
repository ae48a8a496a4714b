#ifndef BOARD_GAMES_SYMMETRY_H
#define BOARD_GAMES_SYMMETRY_H

#include "board/games/position.h"

/* The rotations and reflections under which a game plays alike. Number 0 changes nothing. */

enum { SYMMETRIES_MAX = 8 };

int board_symmetry_count(const struct board_position *position);

int board_symmetry_inverse(int symmetry);

/* Only the size of `position` matters. MOVE_PASS and MOVE_NONE stay as they are. */
int board_symmetry_move(const struct board_position *position, int symmetry, int move);
void board_symmetry_moves(const struct board_position *position, int symmetry,
                          struct board_move_list *moves);

struct board_position board_symmetry_position(const struct board_position *position, int symmetry);

/* Orders boards of one size: at the first square in reading order where they differ, x comes before
 * o, and o before an empty square. Stored data depends on this order. */
int board_symmetry_compare(const struct board_position *a, const struct board_position *b);

#endif
