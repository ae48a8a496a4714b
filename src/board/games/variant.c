#include <stdio.h>

#include "base/number.h"
#include "board/games/game.h"

#define LIST_GAME(name) &board_game_##name,
const struct board_game *const board_games[] = {BOARD_EACH_GAME(LIST_GAME) NULL};

bool board_games_have(const struct board_game *const *games, const struct board_game *game)
{
    while (*games != NULL && *games != game)
        games++;
    return *games != NULL;
}

static const struct board_game *find_game(struct span name)
{
    const struct board_game *const *game = board_games;

    while (*game != NULL && !span_is_any_case(name, (*game)->name) &&
           !((*game)->other_name != NULL && span_is_any_case(name, (*game)->other_name)))
        game++;
    return *game;
}

static bool unknown_game(struct span name, struct error *err)
{
    error_format(err, 0, "unknown game '%.*s'; the games are", SPAN_ARGS(name));
    for (const struct board_game *const *game = board_games; *game != NULL; game++) {
        error_append(err, "%s %s", game == board_games ? "" : ",", (*game)->name);
        if ((*game)->takes_any_run)
            error_append(err, ", %s:K", (*game)->name);
    }
    return false;
}

bool board_variant_parse(struct span name, struct board_variant *variant, struct error *err)
{
    const struct board_game *game = find_game(name);
    struct span stem, suffix;
    uint64_t run;

    if (game != NULL) {
        *variant = board_variant_of(game);
        return true;
    }
    span_split(name, ':', &stem, &suffix);
    game = find_game(stem);
    if (game == NULL || !game->takes_any_run)
        return unknown_game(name, err);
    if (!number_parse_uint(suffix, &run) || run < 1 || run > BOARD_SIDE_MAX)
        return error_set(err, "unknown game '%.*s'; in %s:K, K is from 1 to %d", SPAN_ARGS(name),
                         game->name, BOARD_SIDE_MAX);
    *variant = (struct board_variant){game, (int)run};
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
