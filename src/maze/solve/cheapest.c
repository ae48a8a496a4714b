#include "maze/solve/cheapest.h"

#include <float.h>
#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

/* A state is a square, or where turns cost, a square and the direction that it was entered in.
 * Its byte holds that direction in the low bits, and above them the one before. */
enum { DIRECTION_BITS = 7, BEFORE_SHIFT = 3, SETTLED = 64, GOAL = 128 };

/* More goals than this would make an estimate cost more than it saves, so they share one box. */
enum { GOAL_BOXES_MAX = 8 };

struct arrival {
    double priority, cost;
    size_t at;
    uint8_t direction, before;
};

struct box {
    struct maze_point first, last;
};

struct frontier {
    const struct maze_cheapest *search;
    uint8_t *states;
    float *queued; /* For each state, no less than the least cost in the heap; or 0. */
    size_t states_per_square;
    struct arrival *heap;
    size_t count, capacity;

    struct box goals[GOAL_BOXES_MAX];
    size_t goal_count; /* 0 without estimates. */
    double least_cost;
};

/* Of equals, the one that has come farther goes first: A* then follows a tie straight to the goal.
 */
static bool is_before(const void *one, const void *other)
{
    const struct arrival *a = one, *b = other;

    return a->priority < b->priority || (a->priority == b->priority && a->cost > b->cost);
}

static const struct heap_order order = {sizeof(struct arrival), is_before};

static bool push(struct frontier *frontier, struct arrival arrival)
{
    struct arrival *heap =
        array_reserve(frontier->heap, &frontier->capacity, frontier->count + 1, sizeof arrival);

    if (heap == NULL)
        return false;
    frontier->heap = heap;
    heap[frontier->count] = arrival;
    heap_sift_up(heap, frontier->count++, order);
    return true;
}

static bool pop(struct frontier *frontier, struct arrival *arrival)
{
    if (frontier->count == 0)
        return false;
    *arrival = frontier->heap[0];
    frontier->heap[0] = frontier->heap[--frontier->count];
    heap_sift_down(frontier->heap, frontier->count, 0, order);
    return true;
}

static uint8_t *state_of(const struct frontier *frontier, size_t at, unsigned direction)
{
    const size_t per_square = frontier->states_per_square;

    return &frontier->states[at * per_square + direction * per_square / MAZE_DIRECTIONS];
}

static double least_cost(const struct maze_grid *grid, const struct maze_costs *costs)
{
    double least = maze_has_costs(costs) ? MAZE_COST_MAX : 1;

    for (size_t at = 0; at < costs->count; at++)
        if (maze_is_open(grid, at))
            least = MIN(least, maze_cost_at(costs, at));
    return least;
}

static void prepare_estimates(struct frontier *frontier)
{
    const struct maze_cheapest *search = frontier->search;
    const struct maze_places *goals = &search->ends->goals;

    frontier->least_cost = least_cost(search->grid, &search->rules->costs);
    frontier->goal_count = goals->count <= GOAL_BOXES_MAX ? goals->count : 1;
    for (size_t i = 0; i < goals->count; i++) {
        const struct maze_point goal = maze_cell_of(search->grid, goals->at[i]);
        struct box *box = &frontier->goals[i < frontier->goal_count ? i : 0];

        if (i < frontier->goal_count)
            *box = (struct box){goal, goal};
        *box = (struct box){{MIN(box->first.row, goal.row), MIN(box->first.col, goal.col)},
                            {MAX(box->last.row, goal.row), MAX(box->last.col, goal.col)}};
    }
}

static double distance_to_range(size_t value, size_t first, size_t last)
{
    return (double)(value < first ? first - value : value > last ? value - last : 0);
}

/* The cost of the way to the nearest goal if there were no walls, and all ground the cheapest. */
static double estimate(const struct frontier *frontier, size_t at)
{
    if (frontier->goal_count == 0)
        return 0;

    const struct maze_point here = maze_cell_of(frontier->search->grid, at);
    const double across = frontier->search->rules->diagonal ? MAZE_DIAGONAL_LENGTH - 1 : 1;
    double nearest = (double)MAZE_SQUARES_MAX;

    for (const struct box *box = frontier->goals; box < frontier->goals + frontier->goal_count;
         box++) {
        const double rows = distance_to_range(here.row, box->first.row, box->last.row);
        const double cols = distance_to_range(here.col, box->first.col, box->last.col);

        nearest = MIN(nearest, MAX(rows, cols) + MIN(rows, cols) * across);
    }
    return nearest * frontier->least_cost;
}

/* Keeps most of the dearer ways to a state out of the heap. Those that rounding lets in do no harm.
 */
static bool improves(const struct frontier *frontier, const uint8_t *state, double cost)
{
    float *queued = &frontier->queued[state - frontier->states];
    const float rounded = (float)cost;

    if (*queued > 0 && cost >= *queued)
        return false;
    *queued = rounded >= cost ? rounded : rounded * (1 + FLT_EPSILON);
    return true;
}

static bool expand(struct frontier *frontier, struct arrival from)
{
    const struct maze_cheapest *search = frontier->search;
    const struct maze_rules *rules = search->rules;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS;
         direction += maze_direction_step(rules)) {
        if (!maze_can_move(search->grid, from.at, direction))
            continue;
        const size_t next = maze_move(search->grid, from.at, direction);
        if (*state_of(frontier, next, direction) & SETTLED ||
            (search->allowed != NULL && !maze_is_open(search->allowed, next)))
            continue;

        double cost = from.cost + maze_move_cost(rules, next, direction);
        if (from.at != search->ends->start)
            cost += maze_turn_cost(rules, from.direction, direction);
        if (improves(frontier, state_of(frontier, next, direction), cost) &&
            !push(frontier, (struct arrival){cost + estimate(frontier, next), cost, next,
                                             (uint8_t)direction, from.direction}))
            return false;
    }
    return true;
}

static enum maze_outcome walk_back(const struct frontier *frontier, struct arrival goal,
                                   struct maze_path *path)
{
    unsigned direction = goal.direction;

    path->start = frontier->search->ends->start;
    path->count = 0;
    for (size_t at = goal.at; at != path->start;) {
        const uint8_t state = *state_of(frontier, at, direction);

        if (!maze_path_extend(path, state & DIRECTION_BITS))
            return MAZE_FAILED;
        at = maze_move(frontier->search->grid, at, maze_opposite(state & DIRECTION_BITS));
        direction = state >> BEFORE_SHIFT & DIRECTION_BITS;
    }
    maze_path_reverse(path);
    return MAZE_FOUND;
}

static void flag_square(const struct frontier *frontier, size_t at, uint8_t flag)
{
    for (size_t i = 0; i < frontier->states_per_square; i++)
        state_of(frontier, at, 0)[i] |= flag;
}

static enum maze_outcome settle(struct frontier *frontier, struct maze_path *path)
{
    const struct maze_cheapest *search = frontier->search;
    struct arrival arrival = {.at = search->ends->start};

    do {
        uint8_t *state = state_of(frontier, arrival.at, arrival.direction);

        if (*state & SETTLED)
            continue;
        *state |= (uint8_t)(SETTLED | arrival.before << BEFORE_SHIFT | arrival.direction);
        if (arrival.at == search->ends->start)
            flag_square(frontier, arrival.at, SETTLED);
        if (search->trace != NULL)
            maze_set(search->trace, arrival.at, MAZE_TRIED);
        if (search->totals != NULL)
            search->totals[arrival.at] = (float)arrival.cost;
        if (*state & GOAL)
            return walk_back(frontier, arrival, path);
        if (!expand(frontier, arrival))
            return MAZE_FAILED;
    } while (pop(frontier, &arrival));
    return MAZE_NO_PATH;
}

enum maze_outcome maze_cheapest(const struct maze_cheapest *search, struct maze_path *path)
{
    const struct maze_rules *rules = search->rules;
    struct frontier frontier = {
        .search = search,
        .states_per_square =
            rules->turn_cost > 0 ? MAZE_DIRECTIONS / maze_direction_step(rules) : 1,
    };

    frontier.states = calloc(maze_grid_size(search->grid), frontier.states_per_square);
    frontier.queued =
        calloc(maze_grid_size(search->grid), frontier.states_per_square * sizeof(float));
    if (frontier.states == NULL || frontier.queued == NULL) {
        free(frontier.states);
        free(frontier.queued);
        return MAZE_FAILED;
    }
    for (size_t i = 0; i < search->ends->goals.count; i++)
        flag_square(&frontier, search->ends->goals.at[i], GOAL);
    if (search->estimates)
        prepare_estimates(&frontier);

    const enum maze_outcome outcome = settle(&frontier, path);
    free(frontier.heap);
    free(frontier.queued);
    free(frontier.states);
    return outcome;
}
