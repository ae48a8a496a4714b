#include "board/match/ratings/results.h"

#include <stdlib.h>

#include "base/memory.h"

void board_results_init(struct board_results *results)
{
    *results = (struct board_results){0};
    board_key_table_init(&results->names);
    board_key_table_init(&results->pairs);
}

void board_results_free(struct board_results *results)
{
    board_key_table_free(&results->names);
    board_key_table_free(&results->pairs);
    free(results->pairings);
}

static struct board_pairing pairing_of(uint32_t one, uint32_t other)
{
    return (struct board_pairing){.players = {MIN(one, other), MAX(one, other)}};
}

static struct span key_of(const struct board_pairing *pairing)
{
    return (struct span){(const char *)pairing->players, sizeof pairing->players};
}

static struct board_pairing *find_or_add(struct board_results *results, struct board_pairing fresh)
{
    const uint32_t known = results->pairs.count;
    struct board_pairing *pairings =
        array_reserve(results->pairings, &results->capacity, known + 1, sizeof *pairings);
    uint32_t number;

    if (pairings == NULL)
        return NULL;
    results->pairings = pairings;
    if (!board_key_table_add(&results->pairs, key_of(&fresh), &number))
        return NULL;
    if (number == known)
        pairings[number] = fresh;
    return &pairings[number];
}

bool board_results_add(struct board_results *results, struct span x, struct span o,
                       enum outcome outcome, struct error *err)
{
    uint32_t x_player, o_player;

    if (!board_key_table_add(&results->names, x, &x_player) ||
        !board_key_table_add(&results->names, o, &o_player))
        return error_no_memory(err);
    assert(x_player != o_player && outcome != OUTCOME_ONGOING);

    struct board_pairing *pairing = find_or_add(results, pairing_of(x_player, o_player));
    if (pairing == NULL)
        return error_no_memory(err);
    if (outcome == OUTCOME_DRAW)
        pairing->draws++;
    else
        pairing->wins[pairing->players[1] == (outcome == OUTCOME_X_WINS ? x_player : o_player)]++;
    return true;
}

struct board_standing board_results_between(const struct board_results *results, uint32_t player,
                                            uint32_t opponent)
{
    const struct board_pairing wanted = pairing_of(player, opponent);
    uint32_t number;

    if (!board_key_table_find(&results->pairs, key_of(&wanted), &number))
        return (struct board_standing){0};
    return board_pairing_standing(&results->pairings[number], player);
}
