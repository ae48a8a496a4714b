#include "engine/line/convert.h"

#include "game/game.h"

struct line_rules line_rules_of(const struct position *from)
{
    struct line_rules rules = {from->width, from->height, from->run, LINE_FREESTYLE};
    if (from->game == &game_gomoku_standard)
        rules.rule = LINE_STANDARD;
    else if (from->game == &game_renju)
        rules.rule = LINE_RENJU;
    return rules;
}

void line_position_from(struct line_position *position, const struct position *from)
{
    struct line_rules rules = line_rules_of(from);
    line_position_init(position, &rules);
    for (int side = 0; side < 2; side++)
        for (int row = 0; row < from->height; row++)
            for (uint32_t left = from->stones[side].rows[row]; left != 0; left &= left - 1)
                line_position_place(position, line_point(__builtin_ctz(left), row), side);
    position->side = (int)from->turn;
}
