#include "board/match/ratings/ratings.h"

#include <math.h>
#include <stdlib.h>

#include "board/match/ratings/bradley_terry.h"
#include "board/match/tally.h"

#define ELO_PER_STRENGTH (400 / M_LN10)

static struct board_standing standing_of(const struct board_graph *graph, uint32_t player)
{
    struct board_standing total = {0};

    for (size_t i = graph->starts[player]; i < graph->starts[player + 1]; i++) {
        const struct board_standing part =
            board_pairing_standing(&graph->pairings[graph->incident[i]], player);

        total.wins += part.wins;
        total.draws += part.draws;
        total.losses += part.losses;
    }
    return total;
}

/* The ratings are still in the order of the players. */
static void find_gap(struct board_ratings *ratings, const struct board_graph *graph)
{
    for (uint32_t i = 0; i < ratings->results->pairs.count; i++) {
        const struct board_pairing *pairing = &graph->pairings[i];
        const struct board_rating *winner = &ratings->ranked[pairing->players[!pairing->wins[0]]];
        const struct board_rating *loser =
            &ratings->ranked[board_pairing_opponent(pairing, winner->player)];

        if (graph->tiers[winner->player] != graph->tiers[loser->player] &&
            board_rating_score(winner) < 1 && board_rating_score(loser) > 0) {
            ratings->gap_winner = winner->name;
            ratings->gap_loser = loser->name;
            return;
        }
    }
}

static int compare_ratings(const void *one, const void *other)
{
    const struct board_rating *a = one, *b = other;

    if (a->elo != b->elo)
        return a->elo > b->elo ? -1 : 1;

    const int order = memcmp(a->name.text, b->name.text, MIN(a->name.len, b->name.len));
    return order != 0 ? order : (a->name.len > b->name.len) - (a->name.len < b->name.len);
}

static void rank(struct board_ratings *ratings, const struct board_graph *graph,
                 const struct board_strength *strengths)
{
    ratings->count = graph->player_count;
    ratings->group_count = graph->group_count;
    for (uint32_t player = 0; player < ratings->count; player++)
        ratings->ranked[player] = (struct board_rating){
            .player = player,
            .group = graph->groups[player],
            .name = board_key_table_key(&ratings->results->names, player),
            .standing = standing_of(graph, player),
            .elo = round(10 * ELO_PER_STRENGTH * strengths[player].estimate) / 10,
            .margin = Z_95 * ELO_PER_STRENGTH * sqrt(strengths[player].variance),
        };
    find_gap(ratings, graph);
    qsort(ratings->ranked, ratings->count, sizeof *ratings->ranked, compare_ratings);
}

bool board_ratings_compute(struct board_ratings *ratings, const struct board_results *results,
                           struct error *err)
{
    struct board_graph graph;

    *ratings = (struct board_ratings){.results = results};
    if (results->names.count == 0)
        return true;

    struct board_strength *strengths = calloc(results->names.count, sizeof *strengths);
    ratings->ranked = calloc(results->names.count, sizeof *ratings->ranked);

    const bool ok = board_graph_build(&graph, results) && strengths != NULL &&
                    ratings->ranked != NULL && board_bradley_terry_fit(&graph, strengths);
    if (ok)
        rank(ratings, &graph, strengths);
    else
        board_ratings_free(ratings);
    board_graph_free(&graph);
    free(strengths);
    return ok || error_no_memory(err);
}

void board_ratings_free(struct board_ratings *ratings)
{
    free(ratings->ranked);
    *ratings = (struct board_ratings){0};
}
