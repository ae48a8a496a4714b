#include "board/games/game.h"

#include <stdio.h>

#include "base/number.h"

static const struct board_game *const games[] = {&board_game_ttt, &board_game_othello,
                                                 &board_game_gomoku, &board_game_gomoku_standard,
                                                 &board_game_renju};

const char *const board_game_names[] = {"ttt",          "othello", "gomoku", "gomoku:standard",
                                        "gomoku:renju", NULL};

bool board_variant_parse(struct span name, struct board_variant *variant, struct error *err)
{
    struct span family, suffix;
    uint64_t run;

    for (size_t i = 0; i < COUNT(games); i++) {
        if (span_is_any_case(name, games[i]->name)) {
            *variant = board_variant_of(games[i]);
            return true;
        }
    }
    if (!span_split(name, ':', &family, &suffix) || !span_is_any_case(family, board_game_ttt.name))
        return error_set(err,
                         "unknown game '%.*s'; the games are ttt, ttt:K, othello, gomoku, "
                         "gomoku:standard and gomoku:renju",
                         SPAN_ARGS(name));
    if (!number_parse_uint(suffix, &run) || run < 1 || run > BOARD_SIDE_MAX)
        return error_set(err, "unknown game '%.*s'; in ttt:K, K is from 1 to %d", SPAN_ARGS(name),
                         BOARD_SIDE_MAX);
    *variant = (struct board_variant){&board_game_ttt, (int)run};
    return true;
}

struct board_variant_name board_variant_name(struct board_variant variant)
{
    struct board_variant_name name;

    if (variant.run == variant.game->usual_run)
        memcpy(name.text, variant.game->name, strlen(variant.game->name) + 1);
    else
        snprintf(name.text, sizeof name.text, "%s:%d", variant.game->name, variant.run);
    return name;
}
