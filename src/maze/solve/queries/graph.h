#ifndef MAZE_SOLVE_GRAPH_H
#define MAZE_SOLVE_GRAPH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Lengths are in fixed point, so that equal paths tie exactly. */
#define MAZE_COST_STRAIGHT ((int64_t)1 << 32)
#define MAZE_COST_DIAGONAL ((int64_t)6074001000) /* The square root of 2, times 2^32. */
#define MAZE_COST_NONE (INT64_MAX / 2)

struct maze_arc {
    int64_t cost;
    uint32_t to;
    uint8_t
        moves; /* A bit for each direction that it takes, in any order; 0 if that is not known. */
};

/* A growing list. A failure to grow is remembered. */
struct maze_arcs {
    struct maze_arc *items;
    size_t count, capacity;
    bool failed;
};

void maze_arcs_add(struct maze_arcs *arcs, struct maze_arc arc);

struct maze_node {
    size_t first; /* Of its arcs. */
    uint32_t degree;
    bool contracted;
};

/* Each edge is an arc from either end, until the graph is contracted. */
struct maze_graph {
    struct maze_node *nodes;
    struct maze_arc *arcs;
    uint32_t count;
};

static inline const struct maze_arc *maze_arcs_of(const struct maze_graph *graph, uint32_t node,
                                                  const struct maze_arc **end)
{
    const struct maze_arc *first = &graph->arcs[graph->nodes[node].first];

    *end = first + graph->nodes[node].degree;
    return first;
}

/* `edges` holds those of node 0, then of node 1, and so on, each edge once; `ends[n]` is where
 * those of node n end. Free the graph even after a failure. */
bool maze_graph_init(struct maze_graph *graph, uint32_t count, const struct maze_arc *edges,
                     const size_t *ends);
void maze_graph_free(struct maze_graph *graph);

/* Takes dead ends and corridors out, keeping the distances between the nodes that remain, the
 * core. A node that is taken out keeps its arcs, which lead towards the core, but no arc leads
 * back to it. False if memory runs out. */
bool maze_graph_contract(struct maze_graph *graph);

#endif
