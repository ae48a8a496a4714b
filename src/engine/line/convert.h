/* Between the game's squares and positions, and the pattern board's. */
#ifndef ENGINE_LINE_CONVERT_H
#define ENGINE_LINE_CONVERT_H

#include "engine/line/position.h"
#include "game/position.h"

static inline int line_point_of(int square)
{
    return line_point(square_column(square), square_row(square));
}

static inline int line_square_of(int point)
{
    return square_at(line_row(point), line_column(point));
}

/* `from` must be of ttt or gomoku. */
struct line_rules line_rules_of(const struct position *from);
void line_position_from(struct line_position *position, const struct position *from);

#endif
