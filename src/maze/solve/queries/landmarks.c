#include "maze/solve/queries/landmarks.h"

#include <stdlib.h>

struct placer {
    const struct maze_graph *graph;
    int64_t *costs;
    double *products; /* Of the distances to the landmarks so far. */
    struct maze_open_list open;
};

/* Dijkstra's algorithm. No arc is shorter than a bucket is wide, so each node is settled once.
 * Returns the number of nodes reached. */
static size_t measure_from(struct placer *placer, uint32_t from)
{
    int64_t *costs = placer->costs;
    const struct maze_arc *end;
    size_t reached = 0;

    costs[from] = 0;
    maze_open_push(&placer->open, (struct maze_arc){.to = from});
    for (struct maze_arc top; maze_open_pop(&placer->open, MAZE_COST_NONE, &top);) {
        if (top.cost > costs[top.to])
            continue;
        reached++;
        for (const struct maze_arc *arc = maze_arcs_of(placer->graph, top.to, &end); arc < end;
             arc++) {
            if (top.cost + arc->cost < costs[arc->to]) {
                costs[arc->to] = top.cost + arc->cost;
                __builtin_prefetch(&placer->graph->arcs[placer->graph->nodes[arc->to].first]);
                maze_open_push(&placer->open, (struct maze_arc){costs[arc->to], arc->to, 0});
            }
        }
    }
    return reached;
}

static void forget(const struct placer *placer)
{
    for (uint32_t node = 0; node < placer->graph->count; node++)
        placer->costs[node] = MAZE_COST_NONE;
}

/* A node of the largest part of the core; or the number of nodes if there is no core. */
static uint32_t find_largest_part(struct placer *placer)
{
    uint32_t found = placer->graph->count;
    size_t largest = 0;

    forget(placer);
    for (uint32_t node = 0; node < placer->graph->count; node++) {
        if (placer->graph->nodes[node].contracted || placer->costs[node] < MAZE_COST_NONE)
            continue;
        const size_t size = measure_from(placer, node);
        if (size > largest) {
            largest = size;
            found = node;
        }
    }
    return found;
}

/* No two nodes are farther apart than twice the way from one node to the farthest. */
static int64_t choose_unit(const struct placer *placer)
{
    int64_t farthest = 0;

    for (uint32_t node = 0; node < placer->graph->count; node++)
        if (placer->costs[node] < MAZE_COST_NONE)
            farthest = MAX(farthest, placer->costs[node]);
    return farthest / (MAZE_UNITS_MAX / 2) + 1;
}

/* Each lies where the product of the distances to those before it is greatest. That spreads them
 * round the rim, where they tell most. */
static void place(struct placer *placer, struct maze_landmarks *landmarks)
{
    uint32_t landmark = find_largest_part(placer);

    landmarks->unit = choose_unit(placer);
    for (size_t i = 0; i < MAZE_LANDMARKS && landmark < placer->graph->count; i++) {
        const double per_unit = 1 / (double)landmarks->unit;
        double greatest = -1;

        forget(placer);
        measure_from(placer, landmark);
        for (uint32_t node = 0; node < placer->graph->count; node++) {
            if (placer->costs[node] == MAZE_COST_NONE)
                continue;
            const double units = (double)placer->costs[node] * per_unit;

            landmarks->positions[node].units[i] = (int16_t)units;
            placer->products[node] = (i > 0 ? placer->products[node] : 1) * units;
            if (placer->products[node] > greatest) {
                greatest = placer->products[node];
                landmark = node;
            }
        }
    }
}

bool maze_landmarks_init(struct maze_landmarks *landmarks, const struct maze_graph *graph)
{
    const size_t count = (size_t)graph->count + 1, size = sizeof *landmarks->positions;
    struct placer placer = {graph,
                            calloc(count, sizeof *placer.costs),
                            calloc(count, sizeof *placer.products),
                            {.width_bits = (unsigned)__builtin_ctzll(MAZE_COST_STRAIGHT)}};

    landmarks->positions = aligned_alloc(size, count * size);

    const bool ok = placer.costs != NULL && placer.products != NULL && landmarks->positions != NULL;
    for (uint32_t node = 0; ok && node < graph->count; node++) {
        landmarks->positions[node] = maze_unlinked_position(0, 0);
        landmarks->positions[node].is_in_core = !graph->nodes[node].contracted;
    }
    if (ok)
        place(&placer, landmarks);
    free(placer.costs);
    free(placer.products);
    maze_open_free(&placer.open);
    return ok && !placer.open.failed;
}

struct maze_position maze_unlinked_position(uint32_t row, uint32_t col)
{
    struct maze_position position = {.row = row, .col = col};

    for (size_t i = 0; i < MAZE_LANDMARKS; i++)
        position.units[i] = MAZE_UNREACHED;
    return position;
}

/* Cutting a distance short at MAZE_UNITS_MAX only weakens the bound. */
void maze_landmarks_link(const struct maze_landmarks *landmarks, struct maze_position *position,
                         uint32_t node, int64_t cost)
{
    const int16_t *units = landmarks->positions[node].units;
    const int more = (int)MIN(cost / landmarks->unit, MAZE_UNITS_MAX);

    for (size_t i = 0; units[0] != MAZE_UNREACHED && i < MAZE_LANDMARKS; i++)
        position->units[i] = (int16_t)MIN(position->units[i], MIN(units[i] + more, MAZE_UNITS_MAX));
}
