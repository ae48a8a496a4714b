#ifndef BOARD_GAMES_IN_A_ROW_H
#define BOARD_GAMES_IN_A_ROW_H

#include "board/games/position.h"

/* What the games share that are won by a row. */

/* How many stones of `side` lie unbroken from the square after `square`, going `way`. */
static inline int board_in_a_row_reach(const struct board_position *position, enum side side,
                                       int square, struct direction way)
{
    const int row = square_row(square), column = square_column(square);
    int step = 1;

    while (board_position_cell(position, row + step * way.down, column + step * way.right) ==
           (enum cell)side)
        step++;
    return step - 1;
}

static inline struct direction direction_opposite(struct direction way)
{
    return (struct direction){-way.down, -way.right};
}

/* The length of the line that a stone of `side` on `square` is, or would be, part of. */
static inline int board_in_a_row_length(const struct board_position *position, enum side side,
                                        int square, struct direction way)
{
    return 1 + board_in_a_row_reach(position, side, square, way) +
           board_in_a_row_reach(position, side, square, direction_opposite(way));
}

/* Whether a stone of `side` on `square` makes a winning line. */
bool board_in_a_row_wins_at(const struct board_position *position, enum side side, int square);

/* The stones of all the winning lines of `side`. */
void board_in_a_row_winning_stones(const struct board_position *position, enum side side,
                                   struct squares *stones);

/* Entries of the game table. A move is worth most if it blocks a win, and else its open lines. */
uint64_t board_in_a_row_place(struct board_position *position, int square);
void board_in_a_row_lift(struct board_position *position, int square, uint64_t flipped);
bool board_in_a_row_judge(struct board_position *position, struct error *err);
int board_in_a_row_move_points(const struct board_position *position, int move);

bool board_in_a_row_check_sides(const char *name, int least, int width, int height,
                                struct error *err);

#endif
