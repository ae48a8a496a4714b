#include "maze/solve/queries/graph.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

void maze_arcs_add(struct maze_arcs *arcs, struct maze_arc arc)
{
    if (UNLIKELY(arcs->count == arcs->capacity)) {
        struct maze_arc *items =
            array_reserve(arcs->items, &arcs->capacity, arcs->count + 1, sizeof arc);

        if (items == NULL) {
            arcs->failed = true;
            return;
        }
        arcs->items = items;
    }
    arcs->items[arcs->count++] = arc;
}

static void add_arc(struct maze_graph *graph, uint32_t from, struct maze_arc arc)
{
    struct maze_node *node = &graph->nodes[from];
    graph->arcs[node->first + node->degree++] = arc;
}

bool maze_graph_init(struct maze_graph *graph, uint32_t count, const struct maze_arc *edges,
                     const size_t *ends)
{
    const size_t edge_count = count > 0 ? ends[count - 1] : 0;

    *graph = (struct maze_graph){calloc((size_t)count + 1, sizeof *graph->nodes),
                                 malloc((2 * edge_count + 1) * sizeof *graph->arcs), count};
    if (graph->nodes == NULL || graph->arcs == NULL)
        return false;
    for (size_t i = 0; i < edge_count; i++)
        graph->nodes[edges[i].to + 1].first++;
    for (uint32_t node = 0; node < count; node++)
        graph->nodes[node + 1].first +=
            graph->nodes[node].first + ends[node] - (node > 0 ? ends[node - 1] : 0);
    for (size_t node = 0, i = 0; node < count; node++) {
        for (; i < ends[node]; i++) {
            add_arc(graph, (uint32_t)node, edges[i]);
            add_arc(graph, edges[i].to,
                    (struct maze_arc){edges[i].cost, (uint32_t)node,
                                      (uint8_t)(edges[i].moves << 4 | edges[i].moves >> 4)});
        }
    }
    return true;
}

void maze_graph_free(struct maze_graph *graph)
{
    free(graph->nodes);
    free(graph->arcs);
}

static struct maze_arc *find_arc(const struct maze_graph *graph, uint32_t from, uint32_t to)
{
    struct maze_arc *arc = &graph->arcs[graph->nodes[from].first];

    for (const struct maze_arc *end = arc + graph->nodes[from].degree; arc < end; arc++)
        if (arc->to == to)
            return arc;
    return NULL;
}

/* Each neighbour loses an arc and gains at most one, so all fits where it was. */
static void contract_node(struct maze_graph *graph, uint32_t gone)
{
    const struct maze_arc *arcs = &graph->arcs[graph->nodes[gone].first];
    const uint32_t degree = graph->nodes[gone].degree;

    graph->nodes[gone].contracted = true;
    for (uint32_t i = 0; i < degree; i++) {
        struct maze_node *neighbour = &graph->nodes[arcs[i].to];
        struct maze_arc *back = find_arc(graph, arcs[i].to, gone);

        *back = graph->arcs[neighbour->first + --neighbour->degree];
        if (degree < 2)
            continue;

        const struct maze_arc shortcut = {arcs[0].cost + arcs[1].cost, arcs[1 - i].to, 0};
        struct maze_arc *known = find_arc(graph, arcs[i].to, shortcut.to);
        if (known == NULL)
            add_arc(graph, arcs[i].to, shortcut);
        else if (shortcut.cost < known->cost)
            *known = shortcut;
    }
}

/* No two neighbours go in the same round, so a tree is gone in logarithmically many rounds, and the
 * way up from any node is as short. */
bool maze_graph_contract(struct maze_graph *graph)
{
    enum { ROUNDS_MAX = 64 };
    uint8_t *spared_in = calloc((size_t)graph->count + 1, 1);
    bool changed = true;

    if (spared_in == NULL)
        return false;
    for (unsigned round = 1; round <= ROUNDS_MAX && changed; round++) {
        changed = false;
        for (uint32_t id = 0; id < graph->count; id++) {
            const struct maze_node node = graph->nodes[id];

            if (node.contracted || node.degree > 2 || spared_in[id] == round)
                continue;
            for (uint32_t i = 0; i < node.degree; i++)
                spared_in[graph->arcs[node.first + i].to] = (uint8_t)round;
            contract_node(graph, id);
            changed = true;
        }
    }
    free(spared_in);
    return true;
}
