#include "maze/front.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LEAST_ROOM = 1024 };

bool maze_front_init(struct maze_front *front, const uint64_t steps[static MAZE_SIDES],
                     uint64_t first)
{
    *front = (struct maze_front){0};
    for (unsigned sides = 0; sides < COUNT(front->exits); sides++)
        for (unsigned side = 0, count = 0; side < MAZE_SIDES; side++)
            if (sides >> side & 1)
                front->exits[sides][count++] = steps[side];
    if (!maze_front_make_room(front))
        return false;
    front->entries[front->tail++] = first;
    return true;
}

bool maze_front_make_room(struct maze_front *front)
{
    const size_t count = front->tail - front->head;
    uint64_t *entries =
        array_reserve(front->entries, &front->capacity, 4 * count + LEAST_ROOM, sizeof *entries);

    if (entries == NULL)
        return false;
    front->entries = memmove(entries, entries + front->head, count * sizeof *entries);
    front->head = 0;
    front->tail = count;
    return true;
}

void maze_front_free(struct maze_front *front)
{
    free(front->entries);
    front->entries = NULL;
}
