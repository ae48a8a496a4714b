/* Between the game's squares and positions, and the pattern board's. */
#ifndef BOARD_ENGINES_INAROW_CONVERT_H
#define BOARD_ENGINES_INAROW_CONVERT_H

#include "board/engines/inarow/state.h"
#include "board/games/position.h"

static inline int inarow_point_of(int square)
{
    return inarow_point(square_column(square), square_row(square));
}

static inline int inarow_square_of(int point)
{
    return square_at(inarow_row(point), inarow_column(point));
}

/* `from` must be of ttt or gomoku. */
struct inarow_rules inarow_rules_of(const struct board_position *from);
void inarow_state_from(struct inarow_state *position, const struct board_position *from);

#endif
