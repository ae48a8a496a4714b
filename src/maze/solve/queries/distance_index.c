/* A* on the graph of corners, with its trees and corridors contracted. The estimate comes from the
 * triangle inequality with a few landmarks (Goldberg and Harrelson's ALT). */
#include "maze/solve/queries/distance_index.h"

#include <stdlib.h>

#include "maze/solve/dijkstra.h"
#include "maze/solve/queries/corners.h"
#include "maze/solve/queries/landmarks.h"

enum { PLACES_MAX = 1 << 30, BUCKET_BITS = 29, ARCS_AT_ONCE = 32 };

struct maze_distance_index {
    const struct maze_grid *grid;
    bool is_plain; /* With thin walls, or too many places, each question gets a plain search. */
    struct maze_corners corners;
    struct maze_graph graph;
    struct maze_landmarks landmarks;
};

/* What a search knows of a node. It is stale unless `query` is the search's. */
struct visit {
    int64_t from_start, to_goal;
    int64_t estimate; /* Of the way on; negative until it is needed. */
    uint64_t query;
};

struct maze_index_search {
    const struct maze_distance_index *index;
    struct visit *visits;
    uint64_t query;
    struct maze_open_list open;
    struct maze_arcs links;
    struct maze_position goal;
    struct maze_path path;
};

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

static bool prepare(struct maze_distance_index *index)
{
    if (!maze_corners_init(&index->corners, index->grid) || !link_corners(index) ||
        !maze_graph_contract(&index->graph) ||
        !maze_landmarks_init(&index->landmarks, &index->graph))
        return false;
    for (uint32_t node = 0; node < index->graph.count; node++) {
        const struct maze_point point = maze_point_of(index->grid, index->corners.places.at[node]);

        index->landmarks.positions[node].row = (uint32_t)point.row;
        index->landmarks.positions[node].col = (uint32_t)point.col;
    }
    return true;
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
    free(index->landmarks.positions);
    free(index);
}

struct maze_index_search *maze_index_search_new(const struct maze_distance_index *index)
{
    struct maze_index_search *search = calloc(1, sizeof *search);

    if (search == NULL)
        return NULL;
    search->index = index;
    search->open.width_bits = BUCKET_BITS;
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
    maze_open_free(&search->open);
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
    if (index->graph.nodes[node].contracted)
        maze_open_push(&search->open, (struct maze_arc){cost, node, 0});
    else
        maze_landmarks_link(&index->landmarks, &search->goal, node, cost);
}

/* Notes the way to the goal from each node between it and the core. */
static void climb_from_goal(struct maze_index_search *search, size_t goal)
{
    const struct maze_point point = maze_point_of(search->index->grid, goal);
    const struct maze_arc *end;

    search->goal = maze_unlinked_position((uint32_t)point.row, (uint32_t)point.col);
    find_links(search, goal);
    for (size_t i = 0; i < search->links.count; i++)
        reach_from_goal(search, search->links.items[i].to, search->links.items[i].cost);
    for (struct maze_arc top; maze_open_pop(&search->open, MAZE_COST_NONE, &top);)
        for (const struct maze_arc *arc = maze_arcs_of(&search->index->graph, top.to, &end);
             arc < end; arc++)
            reach_from_goal(search, arc->to, top.cost + arc->cost);
}

static int64_t estimate(const struct maze_index_search *search, uint32_t node)
{
    const struct maze_landmarks *landmarks = &search->index->landmarks;
    const struct maze_position *here = &landmarks->positions[node], *goal = &search->goal;
    const int64_t open = maze_open_distance((struct maze_point){here->row, here->col},
                                            (struct maze_point){goal->row, goal->col});
    const int64_t bound = here->is_in_core ? maze_landmarks_bound(landmarks, here, goal) : 0;

    return MAX(open, bound);
}

static ALWAYS_INLINE void reach_from_start(struct maze_index_search *search, int64_t so_far,
                                           const struct maze_arc *arc, int64_t *best)
{
    const int64_t cost = so_far + arc->cost;
    struct visit *visit = visit_of(search, arc->to);

    if (cost >= visit->from_start)
        return;
    visit->from_start = cost;
    if (visit->estimate < 0)
        visit->estimate = estimate(search, arc->to);
    *best = MIN(*best, cost + visit->to_goal);
    if (cost + visit->estimate < *best)
        maze_open_push(&search->open,
                       (struct maze_arc){cost + visit->estimate, arc->to, arc->moves});
}

/* Which arcs lead on cannot be predicted, so those are listed first without a branch, and their
 * nodes fetched meanwhile. */
static void expand(struct maze_index_search *search, struct maze_arc top, int64_t so_far,
                   int64_t *best)
{
    const struct maze_distance_index *index = search->index;
    const struct maze_position *here = &index->landmarks.positions[top.to];
    const unsigned onward =
        maze_moves_onward(index->grid, maze_at(index->grid, here->row, here->col), top.moves);
    const struct maze_arc *end, *arc = maze_arcs_of(&index->graph, top.to, &end);
    uint8_t chosen[ARCS_AT_ONCE] = {0};

    for (size_t size; (size = (size_t)MIN(end - arc, ARCS_AT_ONCE)) > 0; arc += size) {
        size_t count = 0;

        for (size_t i = 0; i < size; i++) {
            chosen[count] = (uint8_t)i;
            count += (arc[i].moves & ~onward) == 0;
        }
        for (size_t i = 0; i < count; i++) {
            const uint32_t node = arc[chosen[i]].to;

            __builtin_prefetch(&search->visits[node]);
            __builtin_prefetch(&index->landmarks.positions[node]);
            __builtin_prefetch(&index->graph.arcs[index->graph.nodes[node].first]);
        }
        for (size_t i = 0; i < count; i++)
            reach_from_start(search, so_far, &arc[chosen[i]], best);
    }
}

static int64_t search_from_start(struct maze_index_search *search, size_t start)
{
    int64_t best = MAZE_COST_NONE;

    find_links(search, start);
    for (size_t i = 0; i < search->links.count; i++)
        reach_from_start(search, 0, &search->links.items[i], &best);
    for (struct maze_arc top; maze_open_pop(&search->open, best, &top);) {
        const struct visit *visit = &search->visits[top.to];

        if (top.cost < best && top.cost == visit->from_start + visit->estimate)
            expand(search, top, visit->from_start, &best);
    }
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
    if (search->open.failed || search->links.failed)
        return MAZE_FAILED;
    return cost < MAZE_COST_NONE ? MAZE_FOUND : MAZE_NO_PATH;
}
