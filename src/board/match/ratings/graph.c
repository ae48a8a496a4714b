#include "board/match/ratings/graph.h"

#include <stdlib.h>

enum arcs { ARCS_MET, ARCS_TOOK_POINTS_FROM, ARCS_GAVE_POINTS_TO };

static bool leads_on(const struct board_pairing *pairing, uint32_t player, enum arcs arcs)
{
    const struct board_standing standing = board_pairing_standing(pairing, player);

    return arcs == ARCS_MET || standing.draws > 0 ||
           (arcs == ARCS_TOOK_POINTS_FROM ? standing.wins : standing.losses) > 0;
}

static void list_pairings(struct board_graph *graph, uint32_t pairing_count)
{
    for (uint32_t i = 0; i < pairing_count; i++)
        for (int side = 0; side < 2; side++)
            graph->starts[graph->pairings[i].players[side]]++;
    for (uint32_t player = 0; player < graph->player_count; player++)
        graph->starts[player + 1] += graph->starts[player];
    for (uint32_t i = 0; i < pairing_count; i++)
        for (int side = 0; side < 2; side++)
            graph->incident[--graph->starts[graph->pairings[i].players[side]]] = i;
}

/* Labels all without a label who can be reached from `first`, and lists them breadth first in
 * `reached`. Returns their number. */
static uint32_t flood(const struct board_graph *graph, uint32_t first, enum arcs arcs,
                      uint32_t *labels, uint32_t label, uint32_t *reached)
{
    uint32_t count = 1;

    reached[0] = first;
    labels[first] = label;
    for (uint32_t next = 0; next < count; next++) {
        const uint32_t player = reached[next];

        for (size_t i = graph->starts[player]; i < graph->starts[player + 1]; i++) {
            const struct board_pairing *pairing = &graph->pairings[graph->incident[i]];
            const uint32_t opponent = board_pairing_opponent(pairing, player);

            if (labels[opponent] == 0 && leads_on(pairing, player, arcs)) {
                labels[opponent] = label;
                reached[count++] = opponent;
            }
        }
    }
    return count;
}

/* The first flood of a group only finds a player on its rim, from whom the order is narrowest. */
static void find_groups(struct board_graph *graph)
{
    uint32_t *members = graph->order;

    for (uint32_t player = 0; player < graph->player_count; player++) {
        if (graph->groups[player] != 0)
            continue;

        const uint32_t group = ++graph->group_count;
        const uint32_t size = flood(graph, player, ARCS_MET, graph->groups, group, members);
        for (uint32_t i = 0; i < size; i++)
            graph->groups[members[i]] = 0;
        flood(graph, members[size - 1], ARCS_MET, graph->groups, group, members);
        for (uint32_t i = 0; i < size / 2; i++)
            swap_items(members, sizeof *members, i, size - 1 - i);
        members += size;
    }
}

struct search {
    uint32_t *path;
    size_t *tried; /* By player: 0 until reached, then 1 more than the pairings tried. */
    uint32_t *finished, finished_count;
};

static void search_depth_first(const struct board_graph *graph, struct search *search,
                               uint32_t first)
{
    search->path[0] = first;
    search->tried[first] = 1;
    for (uint32_t depth = 1; depth > 0;) {
        const uint32_t player = search->path[depth - 1];
        const size_t next = graph->starts[player] + search->tried[player]++ - 1;

        if (next == graph->starts[player + 1]) {
            search->finished[search->finished_count++] = player;
            depth--;
            continue;
        }

        const struct board_pairing *pairing = &graph->pairings[graph->incident[next]];
        const uint32_t opponent = board_pairing_opponent(pairing, player);
        if (search->tried[opponent] == 0 && leads_on(pairing, player, ARCS_TOOK_POINTS_FROM)) {
            search->tried[opponent] = 1;
            search->path[depth++] = opponent;
        }
    }
}

/* Kosaraju's algorithm. */
static bool find_tiers(struct board_graph *graph)
{
    const uint32_t count = graph->player_count;
    struct search search = {.path = calloc(count, sizeof *search.path),
                            .tried = calloc(count, sizeof *search.tried),
                            .finished = calloc(count, sizeof *search.finished)};
    const bool ok = search.path != NULL && search.tried != NULL && search.finished != NULL;
    uint32_t tier = 0;

    for (uint32_t player = 0; ok && player < count; player++)
        if (search.tried[player] == 0)
            search_depth_first(graph, &search, player);
    for (uint32_t i = search.finished_count; i-- > 0;)
        if (graph->tiers[search.finished[i]] == 0)
            flood(graph, search.finished[i], ARCS_GAVE_POINTS_TO, graph->tiers, ++tier,
                  search.path);
    free(search.path);
    free(search.tried);
    free(search.finished);
    return ok;
}

bool board_graph_build(struct board_graph *graph, const struct board_results *results)
{
    const size_t count = results->names.count;

    assert(count > 0);
    *graph = (struct board_graph){
        .player_count = results->names.count,
        .pairings = results->pairings,
        .starts = calloc(count + 1, sizeof *graph->starts),
        .incident = calloc(results->pairs.count, 2 * sizeof *graph->incident),
        .groups = calloc(count, sizeof *graph->groups),
        .tiers = calloc(count, sizeof *graph->tiers),
        .order = calloc(count, sizeof *graph->order),
    };
    if (graph->starts == NULL || graph->incident == NULL || graph->groups == NULL ||
        graph->tiers == NULL || graph->order == NULL)
        return false;
    list_pairings(graph, results->pairs.count);
    find_groups(graph);
    return find_tiers(graph);
}

void board_graph_free(struct board_graph *graph)
{
    free(graph->starts);
    free(graph->incident);
    free(graph->groups);
    free(graph->tiers);
    free(graph->order);
}
