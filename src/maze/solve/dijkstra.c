#include "maze/solve/dijkstra.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* What is known of a square. The low bits hold the direction of the move that reached it. */
enum { DIRECTION_BITS = 7, SETTLED = 8, GOAL = 16 };

struct arrival {
    size_t at;
    double distance;
    unsigned direction;
};

struct queue {
    struct arrival *items;
    size_t head, tail, capacity;
};

static bool push(struct queue *queue, struct arrival arrival)
{
    if (queue->tail == queue->capacity && queue->head > queue->tail / 2) {
        queue->tail -= queue->head;
        memmove(queue->items, queue->items + queue->head, queue->tail * sizeof arrival);
        queue->head = 0;
    }
    struct arrival *items =
        array_reserve(queue->items, &queue->capacity, queue->tail + 1, sizeof arrival);
    if (items == NULL)
        return false;
    queue->items = items;
    items[queue->tail++] = arrival;
    return true;
}

/* Moves have only two lengths, so a queue for each stays sorted, and no heap is needed. */
static bool pop_nearest(struct queue queues[2], struct arrival *arrival)
{
    struct queue *best = NULL;

    for (struct queue *queue = queues; queue < queues + 2; queue++)
        if (queue->head < queue->tail &&
            (best == NULL || queue->items[queue->head].distance < best->items[best->head].distance))
            best = queue;
    if (best != NULL)
        *arrival = best->items[best->head++];
    return best != NULL;
}

static bool expand(const struct maze_dijkstra *search, const uint8_t *known, struct arrival from,
                   struct queue queues[2])
{
    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2U - search->diagonal) {
        if (!maze_can_move(search->grid, from.at, direction))
            continue;
        const size_t next = maze_move(search->grid, from.at, direction);
        if (known[next] & SETTLED ||
            (search->allowed != NULL && !maze_is_open(search->allowed, next)))
            continue;
        const double distance = from.distance + (direction % 2 ? MAZE_DIAGONAL_LENGTH : 1);
        if (!push(&queues[direction % 2], (struct arrival){next, distance, direction}))
            return false;
    }
    return true;
}

static enum maze_outcome walk_back(const struct maze_dijkstra *search, const uint8_t *known,
                                   size_t goal, struct maze_path *path)
{
    size_t count = 0;

    path->start = search->ends->start;
    for (size_t at = goal; at != path->start; count++)
        at = maze_move(search->grid, at, maze_opposite(known[at] & DIRECTION_BITS));
    if (!maze_path_resize(path, count))
        return MAZE_FAILED;
    for (size_t at = goal; count > 0;) {
        const unsigned direction = known[at] & DIRECTION_BITS;
        maze_path_put(path, --count, direction);
        at = maze_move(search->grid, at, maze_opposite(direction));
    }
    return MAZE_FOUND;
}

static enum maze_outcome settle(const struct maze_dijkstra *search, uint8_t *known,
                                struct queue queues[2], struct maze_path *path)
{
    struct arrival arrival = {.at = search->ends->start};

    do {
        if (known[arrival.at] & SETTLED)
            continue;
        known[arrival.at] |= (uint8_t)(SETTLED | arrival.direction);
        if (search->trace != NULL)
            maze_set(search->trace, arrival.at, MAZE_TRIED);
        if (known[arrival.at] & GOAL)
            return walk_back(search, known, arrival.at, path);
        if (!expand(search, known, arrival, queues))
            return MAZE_FAILED;
    } while (pop_nearest(queues, &arrival));
    return MAZE_NO_PATH;
}

enum maze_outcome maze_dijkstra(const struct maze_dijkstra *search, struct maze_path *path)
{
    uint8_t *known = calloc(maze_grid_size(search->grid), 1);
    struct queue queues[2] = {{0}};

    if (known == NULL)
        return MAZE_FAILED;
    for (size_t i = 0; i < search->ends->goals.count; i++)
        known[search->ends->goals.at[i]] = GOAL;

    const enum maze_outcome outcome = settle(search, known, queues, path);
    free(queues[0].items);
    free(queues[1].items);
    free(known);
    return outcome;
}
