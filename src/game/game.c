#include "game/game.h"

#include <stdio.h>

#include "base/number.h"

static const struct game *const games[] = {&game_ttt, &game_othello, &game_gomoku,
                                           &game_gomoku_standard, &game_renju};

const char *const game_names[] = {"ttt",          "othello", "gomoku", "gomoku:standard",
                                  "gomoku:renju", NULL};

bool variant_parse(struct span name, struct variant *variant, struct error *err)
{
    struct span family, suffix;
    uint64_t run;

    for (size_t i = 0; i < COUNT(games); i++) {
        if (span_is_any_case(name, games[i]->name)) {
            *variant = variant_of(games[i]);
            return true;
        }
    }
    if (!span_split(name, ':', &family, &suffix) || !span_is_any_case(family, game_ttt.name))
        return error_set(err,
                         "unknown game '%.*s'; the games are ttt, ttt:K, othello, gomoku, "
                         "gomoku:standard and gomoku:renju",
                         SPAN_ARGS(name));
    if (!number_parse_uint(suffix, &run) || run < 1 || run > BOARD_SIDE_MAX)
        return error_set(err, "unknown game '%.*s'; in ttt:K, K is from 1 to %d", SPAN_ARGS(name),
                         BOARD_SIDE_MAX);
    *variant = (struct variant){&game_ttt, (int)run};
    return true;
}

struct variant_name variant_name(struct variant variant)
{
    struct variant_name name;

    if (variant.run == variant.game->usual_run)
        memcpy(name.text, variant.game->name, strlen(variant.game->name) + 1);
    else
        snprintf(name.text, sizeof name.text, "%s:%d", variant.game->name, variant.run);
    return name;
}
