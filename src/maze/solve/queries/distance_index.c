/* A* on the graph of corners, with its trees and corridors contracted. The estimate comes from the
 * triangle inequality with a few landmarks (Goldberg and Harrelson's ALT). */
#include "maze/solve/queries/distance_index.h"

#include <stdlib.h>

#include "maze/solve/dijkstra.h"
#include "maze/solve/queries/corners.h"

enum { LANDMARKS = 8, PLACES_MAX = 1 << 30 };

struct landmark_costs {
    int64_t to[LANDMARKS];
};

struct maze_distance_index {
    const struct maze_grid *grid;
    bool is_plain; /* With thin walls, or too many places, each question gets a plain search. */
    struct maze_corners corners;
    struct maze_graph graph;
    struct maze_point *points;
    struct landmark_costs *landmarks; /* Of the nodes in the core. */
};

/* What a search knows of a node. It is stale unless `query` is the search's. */
struct visit {
    int64_t from_start, to_goal;
    int64_t estimate; /* Of the way on. */
    uint64_t query;
};

struct maze_index_search {
    const struct maze_distance_index *index;
    struct visit *visits;
    uint64_t query;
    struct maze_arcs heap, links;
    struct maze_point goal;
    struct landmark_costs goal_landmarks;
    struct maze_path path;
};

static const struct maze_arc *arcs_of(const struct maze_graph *graph, uint32_t node,
                                      const struct maze_arc **end)
{
    const struct maze_arc *first = &graph->arcs[graph->nodes[node].first];

    *end = first + graph->nodes[node].degree;
    return first;
}

static bool link_corners(struct maze_distance_index *index)
{
    const struct maze_places *places = &index->corners.places;
    size_t *ends = malloc((places->count + 1) * sizeof *ends);
    struct maze_arcs edges = {0};

    if (ends == NULL)
        return false;
    for (size_t node = 0; node < places->count; node++) {
        size_t kept = edges.count;

        maze_corners_in_sight(&index->corners, places->at[node], &edges);
        for (size_t i = kept; i < edges.count; i++)
            if (edges.items[i].to > node)
                edges.items[kept++] = edges.items[i];
        ends[node] = edges.count = kept;
    }

    const bool ok =
        !edges.failed && maze_graph_init(&index->graph, (uint32_t)places->count, edges.items, ends);
    free(edges.items);
    free(ends);
    return ok;
}

/* Dijkstra's algorithm. Returns the number of nodes reached. */
static size_t measure_from(const struct maze_graph *graph, uint32_t from, int64_t *costs,
                           struct maze_arcs *heap)
{
    size_t reached = 0;

    costs[from] = 0;
    maze_heap_push(heap, (struct maze_arc){.to = from});
    while (heap->count > 0) {
        const struct maze_arc top = maze_heap_pop(heap), *end;

        if (top.cost > costs[top.to])
            continue;
        reached++;
        for (const struct maze_arc *arc = arcs_of(graph, top.to, &end); arc < end; arc++) {
            if (top.cost + arc->cost < costs[arc->to]) {
                costs[arc->to] = top.cost + arc->cost;
                maze_heap_push(heap, (struct maze_arc){costs[arc->to], arc->to, 0});
            }
        }
    }
    return reached;
}

static void forget(int64_t *costs, uint32_t count)
{
    for (uint32_t node = 0; node < count; node++)
        costs[node] = MAZE_COST_NONE;
}

/* The landmarks lie in the largest part of the core, each where the product of the distances to
 * those before it is greatest. That spreads them round the rim, where they tell most. */
static void place_landmarks(struct maze_distance_index *index, int64_t *costs, double *products,
                            struct maze_arcs *heap)
{
    const struct maze_graph *graph = &index->graph;
    uint32_t landmark = 0;
    size_t largest = 0;

    forget(costs, graph->count);

    for (uint32_t node = 0; node < graph->count; node++) {
        if (graph->nodes[node].contracted || costs[node] < MAZE_COST_NONE)
            continue;
        const size_t size = measure_from(graph, node, costs, heap);
        if (size > largest) {
            largest = size;
            landmark = node;
        }
    }
    for (size_t i = 0; i < LANDMARKS && largest > 0; i++) {
        double greatest = -1;

        forget(costs, graph->count);
        measure_from(graph, landmark, costs, heap);
        for (uint32_t node = 0; node < graph->count; node++) {
            index->landmarks[node].to[i] = costs[node];
            products[node] =
                (i > 0 ? products[node] : 1) * ((double)costs[node] / MAZE_COST_STRAIGHT);
            if (products[node] > greatest && costs[node] < MAZE_COST_NONE) {
                greatest = products[node];
                landmark = node;
            }
        }
    }
}

static bool prepare(struct maze_distance_index *index)
{
    if (!maze_corners_init(&index->corners, index->grid) || !link_corners(index) ||
        !maze_graph_contract(&index->graph))
        return false;

    const size_t count = (size_t)index->graph.count + 1;
    int64_t *costs = malloc(count * sizeof *costs);
    double *products = malloc(count * sizeof *products);
    struct maze_arcs heap = {0};

    index->points = malloc(count * sizeof *index->points);
    index->landmarks = aligned_alloc(sizeof *index->landmarks, count * sizeof *index->landmarks);
    const bool ok =
        costs != NULL && products != NULL && index->points != NULL && index->landmarks != NULL;
    if (ok) {
        for (uint32_t node = 0; node < index->graph.count; node++)
            index->points[node] = maze_point_of(index->grid, index->corners.places.at[node]);
        place_landmarks(index, costs, products, &heap);
    }
    free(costs);
    free(products);
    free(heap.items);
    return ok && !heap.failed;
}

struct maze_distance_index *maze_distance_index_new(const struct maze_grid *grid)
{
    struct maze_distance_index *index = calloc(1, sizeof *index);

    if (index == NULL)
        return NULL;
    index->grid = grid;
    index->is_plain = grid->step > 1 || maze_grid_size(grid) >= PLACES_MAX;
    if (index->is_plain || prepare(index))
        return index;
    maze_distance_index_free(index);
    return NULL;
}

void maze_distance_index_free(struct maze_distance_index *index)
{
    if (index == NULL)
        return;
    maze_corners_free(&index->corners);
    maze_graph_free(&index->graph);
    free(index->points);
    free(index->landmarks);
    free(index);
}

struct maze_index_search *maze_index_search_new(const struct maze_distance_index *index)
{
    struct maze_index_search *search = calloc(1, sizeof *search);

    if (search == NULL)
        return NULL;
    search->index = index;
    search->visits = calloc((size_t)index->graph.count + 1, sizeof *search->visits);
    if (search->visits != NULL)
        return search;
    free(search);
    return NULL;
}

void maze_index_search_free(struct maze_index_search *search)
{
    if (search == NULL)
        return;
    free(search->visits);
    free(search->heap.items);
    free(search->links.items);
    maze_path_free(&search->path);
    free(search);
}

static struct visit *visit_of(struct maze_index_search *search, uint32_t node)
{
    struct visit *visit = &search->visits[node];

    if (visit->query != search->query)
        *visit = (struct visit){MAZE_COST_NONE, MAZE_COST_NONE, -1, search->query};
    return visit;
}

static void find_links(struct maze_index_search *search, size_t at)
{
    const struct maze_corners *corners = &search->index->corners;

    search->links.count = 0;
    if (corners->numbers[at] > 0)
        maze_arcs_add(&search->links, (struct maze_arc){.to = corners->numbers[at] - 1});
    else
        maze_corners_in_sight(corners, at, &search->links);
}

static void reach_from_goal(struct maze_index_search *search, uint32_t node, int64_t cost)
{
    const struct maze_distance_index *index = search->index;
    struct visit *visit = visit_of(search, node);

    if (cost >= visit->to_goal)
        return;
    visit->to_goal = cost;
    if (index->graph.nodes[node].contracted) {
        maze_heap_push(&search->heap, (struct maze_arc){cost, node, 0});
        return;
    }
    for (size_t i = 0; i < LANDMARKS; i++)
        search->goal_landmarks.to[i] =
            MIN(search->goal_landmarks.to[i], index->landmarks[node].to[i] + cost);
}

/* Notes the way to the goal from each node between it and the core. */
static void climb_from_goal(struct maze_index_search *search, size_t goal)
{
    search->goal = maze_point_of(search->index->grid, goal);
    forget(search->goal_landmarks.to, LANDMARKS);
    find_links(search, goal);
    for (size_t i = 0; i < search->links.count; i++)
        reach_from_goal(search, search->links.items[i].to, search->links.items[i].cost);
    while (search->heap.count > 0) {
        const struct maze_arc top = maze_heap_pop(&search->heap), *end;

        for (const struct maze_arc *arc = arcs_of(&search->index->graph, top.to, &end); arc < end;
             arc++)
            reach_from_goal(search, arc->to, top.cost + arc->cost);
    }
}

/* It is huge if a landmark reaches just one of the node and the goal. */
static int64_t estimate(const struct maze_index_search *search, uint32_t node)
{
    const struct maze_distance_index *index = search->index;
    int64_t most = maze_open_distance(index->points[node], search->goal);

    if (index->graph.nodes[node].contracted)
        return most;
    for (size_t i = 0; i < LANDMARKS; i++) {
        const int64_t least = llabs(index->landmarks[node].to[i] - search->goal_landmarks.to[i]);
        most = MAX(most, least);
    }
    return most;
}

static void reach_from_start(struct maze_index_search *search, int64_t so_far, struct maze_arc arc,
                             int64_t *best)
{
    const uint32_t node = arc.to;
    const int64_t cost = so_far + arc.cost;
    struct visit *visit = visit_of(search, node);

    if (cost >= visit->from_start)
        return;
    visit->from_start = cost;
    if (visit->estimate < 0)
        visit->estimate = estimate(search, node);
    *best = MIN(*best, cost + visit->to_goal);
    if (cost + visit->estimate < *best)
        maze_heap_push(&search->heap, (struct maze_arc){cost + visit->estimate, node, arc.moves});
}

static int64_t search_from_start(struct maze_index_search *search, size_t start)
{
    const struct maze_distance_index *index = search->index;
    int64_t best = MAZE_COST_NONE;

    find_links(search, start);
    for (size_t i = 0; i < search->links.count; i++)
        reach_from_start(search, 0, search->links.items[i], &best);
    while (search->heap.count > 0 && search->heap.items[0].cost < best) {
        const struct maze_arc top = maze_heap_pop(&search->heap), *end;
        const struct visit visit = search->visits[top.to];

        if (top.cost > visit.from_start + visit.estimate)
            continue;

        const unsigned onward =
            maze_moves_onward(index->grid, index->corners.places.at[top.to], top.moves);
        for (const struct maze_arc *arc = arcs_of(&search->index->graph, top.to, &end); arc < end;
             arc++)
            if ((arc->moves & ~onward) == 0)
                reach_from_start(search, visit.from_start, *arc, &best);
    }
    search->heap.count = 0;
    return best;
}

enum maze_outcome maze_distance(struct maze_index_search *search, size_t from, size_t to,
                                double *distance)
{
    const struct maze_grid *grid = search->index->grid;
    int64_t cost = maze_open_distance(maze_point_of(grid, from), maze_point_of(grid, to));

    if (search->index->is_plain) {
        const struct maze_ends ends = {from, {&to, 1, 1}};
        const enum maze_outcome outcome =
            maze_dijkstra(&(struct maze_dijkstra){grid, &ends, .diagonal = true}, &search->path);

        *distance = outcome == MAZE_FOUND ? maze_path_length(&search->path) : 0;
        return outcome;
    }
    if (!maze_is_in_sight(grid, from, to)) {
        search->query++;
        climb_from_goal(search, to);
        cost = search_from_start(search, from);
    }
    *distance = (double)cost / (double)MAZE_COST_STRAIGHT;
    if (search->heap.failed || search->links.failed)
        return MAZE_FAILED;
    return cost < MAZE_COST_NONE ? MAZE_FOUND : MAZE_NO_PATH;
}
