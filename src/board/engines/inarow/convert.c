#include "board/engines/inarow/convert.h"

#include "board/games/game.h"

struct inarow_rules inarow_rules_of(const struct board_position *from)
{
    struct inarow_rules rules = {from->width, from->height, from->run, LINE_FREESTYLE};
    if (from->game == &board_game_gomoku_standard)
        rules.rule = LINE_STANDARD;
    else if (from->game == &board_game_renju)
        rules.rule = LINE_RENJU;
    return rules;
}

void inarow_state_from(struct inarow_state *position, const struct board_position *from)
{
    struct inarow_rules rules = inarow_rules_of(from);
    inarow_state_init(position, &rules);
    for (int side = 0; side < 2; side++)
        for (int row = 0; row < from->height; row++)
            for (uint32_t left = from->stones[side].rows[row]; left != 0; left &= left - 1)
                inarow_state_place(position, inarow_point(__builtin_ctz(left), row), side);
    position->side = (int)from->turn;
}
