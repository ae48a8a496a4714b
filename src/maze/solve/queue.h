/* The queue of a breadth-first search. What an entry means is up to the search. */
#ifndef MAZE_SOLVE_QUEUE_H
#define MAZE_SOLVE_QUEUE_H

#include <string.h>

#include "base/util.h"
#include "maze/grid.h"

enum { MAZE_QUEUE_SIDES = 4 }; /* Side s lies in direction 2 * s. */

struct maze_queue {
    uint64_t *entries;
    size_t head, tail, capacity;

    /* For each set of open sides, what to add to an entry to get those of its neighbours. */
    uint64_t exits[1 << MAZE_QUEUE_SIDES][MAZE_QUEUE_SIDES];
};

/* `steps` has what to add for each side. False if memory runs out; either way, free it. */
bool maze_queue_init(struct maze_queue *queue, const uint64_t steps[static MAZE_QUEUE_SIDES],
                     uint64_t first);
bool maze_queue_make_room(struct maze_queue *queue);
void maze_queue_free(struct maze_queue *queue);

/* A search keeps its own pointers, and may add entries while its tail is below this. */
static inline const uint64_t *maze_queue_limit(const struct maze_queue *queue)
{
    return queue->entries + queue->capacity - MAZE_QUEUE_SIDES;
}

/* Returns the new tail. Which way a corridor turns cannot be predicted, so four entries are stored,
 * and only the good ones counted. */
static ALWAYS_INLINE uint64_t *maze_queue_add(const struct maze_queue *queue, uint64_t *tail,
                                              uint64_t entry, size_t sides)
{
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint64_t neighbours[MAZE_QUEUE_SIDES];

    for (size_t i = 0; i < MAZE_QUEUE_SIDES; i++)
        neighbours[i] = entry + queue->exits[sides][i];
    memcpy(tail, neighbours, sizeof neighbours);
    return tail + counts[sides];
}

#endif
