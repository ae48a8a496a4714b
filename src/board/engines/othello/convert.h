/* Between the game's positions and moves and the engine's. */
#ifndef BOARD_ENGINES_OTHELLO_CONVERT_H
#define BOARD_ENGINES_OTHELLO_CONVERT_H

#include "board/engines/othello/bitboards.h"
#include "board/games/othello.h"

/* The rows above a board of this size, and the columns to its left. */
static inline int othello_border(int size)
{
    return (8 - size) / 2;
}

static inline struct othello_position othello_position_of(const struct board_position *position)
{
    int shift = 9 * othello_border(position->width);
    return (struct othello_position){othello_discs(position, position->turn) << shift,
                                     othello_discs(position, side_other(position->turn)) << shift};
}

/* `move` must not be a pass. */
static inline int othello_square_of(int move, int size)
{
    return 8 * square_row(move) + square_column(move) + 9 * othello_border(size);
}

static inline int othello_game_move(int move, int size)
{
    int border = othello_border(size);
    return move == OTHELLO_PASS ? MOVE_PASS : square_at(move / 8 - border, move % 8 - border);
}

#endif
