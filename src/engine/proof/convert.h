/* Between the game's squares and positions, and the pattern board's. */
#ifndef ENGINE_PROOF_CONVERT_H
#define ENGINE_PROOF_CONVERT_H

#include "engine/line/board.h"
#include "game/game.h"

static inline int line_point_of(int square)
{
    return line_point(square_column(square), square_row(square));
}

static inline int line_square_of(int point)
{
    return square_at(line_row(point), line_column(point));
}

static inline struct line_rules line_rules_of(const struct position *from)
{
    struct line_rules rules = {from->width, from->height, from->run, LINE_FREESTYLE};
    if (from->game == &game_gomoku_standard)
        rules.rule = LINE_STANDARD;
    else if (from->game == &game_renju)
        rules.rule = LINE_RENJU;
    return rules;
}

#endif
