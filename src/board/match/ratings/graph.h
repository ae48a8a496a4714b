#ifndef BOARD_MATCH_RATINGS_GRAPH_H
#define BOARD_MATCH_RATINGS_GRAPH_H

#include "board/match/ratings/results.h"

/* How the players are connected by their games.
 *
 * A group is a connected component: its ratings say nothing of anyone outside it. A tier is a
 * strongly connected component of "took points from": all the games between two tiers went one
 * way, so the likeliest gap between them is infinite (Ford, 1957). */
struct board_graph {
    uint32_t player_count, group_count;
    const struct board_pairing *pairings; /* Borrowed. */

    /* Those of a player are numbered incident[starts[player]] up to incident[starts[player + 1]].
     */
    size_t *starts;
    uint32_t *incident;

    uint32_t *groups, *tiers; /* By player, from 1. */

    /* The players, group by group. Each group is in reverse breadth-first order, which keeps those
     * who have met close together (Cuthill and McKee, 1969). */
    uint32_t *order;
};

/* There must be a game. Free the graph whether or not memory was found for it. */
bool board_graph_build(struct board_graph *graph, const struct board_results *results);
void board_graph_free(struct board_graph *graph);

#endif
