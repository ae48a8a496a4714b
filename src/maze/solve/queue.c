#include "maze/solve/queue.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LEAST_ROOM = 1024 };

bool maze_queue_init(struct maze_queue *queue, const uint64_t steps[static MAZE_QUEUE_SIDES],
                     uint64_t first)
{
    *queue = (struct maze_queue){0};
    for (unsigned sides = 0; sides < COUNT(queue->exits); sides++)
        for (unsigned side = 0, count = 0; side < MAZE_QUEUE_SIDES; side++)
            if (sides >> side & 1)
                queue->exits[sides][count++] = steps[side];
    if (!maze_queue_make_room(queue))
        return false;
    queue->entries[queue->tail++] = first;
    return true;
}

bool maze_queue_make_room(struct maze_queue *queue)
{
    const size_t count = queue->tail - queue->head;
    uint64_t *entries =
        array_reserve(queue->entries, &queue->capacity, 4 * count + LEAST_ROOM, sizeof *entries);

    if (entries == NULL)
        return false;
    queue->entries = memmove(entries, entries + queue->head, count * sizeof *entries);
    queue->head = 0;
    queue->tail = count;
    return true;
}

void maze_queue_free(struct maze_queue *queue)
{
    free(queue->entries);
    queue->entries = NULL;
}
