/* Breadth-first search with no array of parents. The neighbours of a square at distance d lie at
 * d - 1 or d + 1, so bit 1 of the distance, kept in the square's mark, shows the way back. */
#include "maze/solve/flood.h"

#include "maze/solve/cell_flood.h"
#include "maze/solve/queue.h"

/* An entry of the queue is a place, with two bits of its distance at the top. */
enum { DISTANCE_SHIFT = 62 };

struct flood {
    struct maze_grid *grid;
    struct maze_queue queue;
    size_t marked;
};

static size_t place_in(uint64_t entry)
{
    return (size_t)(entry % ((uint64_t)1 << DISTANCE_SHIFT));
}

static enum maze_square mark_for(uint64_t distance)
{
    return MAZE_TRIED + (distance >> 1 & 1);
}

/* A bit for each side of `at` that has unmarked floor. */
static ALWAYS_INLINE size_t floor_around(const uint64_t *words, size_t row_words, size_t at)
{
    const uint64_t *word = &words[at / MAZE_SQUARES_PER_WORD];
    const size_t shift = at % MAZE_SQUARES_PER_WORD * 2;
    const uint64_t right = words[(at + 1) / MAZE_SQUARES_PER_WORD] >> (shift + 2) % 64;
    const uint64_t left = words[(at - 1) / MAZE_SQUARES_PER_WORD] >> (shift + 62) % 64;
    const uint64_t squares = (*(word - row_words) >> shift & 3) | (right & 3) << 2 |
                             (*(word + row_words) >> shift & 3) << 4 | (left & 3) << 6;
    const uint64_t floor = squares & ~squares >> 1 & 0x55, pairs = (floor | floor >> 1) & 0x33;

    return (pairs | pairs >> 2) & 0xF;
}

/* Runs until the queue is empty or full, or has `goal` at its head. A square may be queued twice.
 */
static void spread(struct flood *flood, size_t goal)
{
    struct maze_queue *queue = &flood->queue;
    const size_t row_words = flood->grid->stride / MAZE_SQUARES_PER_WORD;
    const uint64_t *const limit = maze_queue_limit(queue);
    uint64_t *const words = flood->grid->words;
    uint64_t *head = queue->entries + queue->head, *tail = queue->entries + queue->tail;
    size_t marked = 0;

    for (; head < tail && tail < limit && place_in(*head) != goal; head++) {
        const uint64_t entry = *head;
        const size_t at = place_in(entry), shift = at % MAZE_SQUARES_PER_WORD * 2;
        const uint64_t word = words[at / MAZE_SQUARES_PER_WORD];

        if (UNLIKELY((word >> shift & 3) != MAZE_FLOOR))
            continue;
        tail = maze_queue_add(queue, tail, entry, floor_around(words, row_words, at));
        words[at / MAZE_SQUARES_PER_WORD] =
            word ^ (uint64_t)(MAZE_FLOOR ^ mark_for(entry >> DISTANCE_SHIFT)) << shift;
        marked++;
    }
    queue->head = (size_t)(head - queue->entries);
    queue->tail = (size_t)(tail - queue->entries);
    flood->marked += marked;
}

static enum maze_outcome search(struct flood *flood, size_t start, size_t goal)
{
    struct maze_queue *queue = &flood->queue;
    uint64_t steps[MAZE_QUEUE_SIDES];

    for (unsigned side = 0; side < MAZE_QUEUE_SIDES; side++)
        steps[side] = ((uint64_t)1 << DISTANCE_SHIFT) +
                      (uint64_t)(ptrdiff_t)maze_offset(flood->grid, 2 * side);
    for (bool ok = maze_queue_init(queue, steps, start); ok; ok = maze_queue_make_room(queue)) {
        spread(flood, goal);
        if (queue->head == queue->tail)
            return MAZE_NO_PATH;
        if (place_in(queue->entries[queue->head]) == goal)
            return MAZE_FOUND;
    }
    return MAZE_FAILED;
}

/* A side of `at` whose square has `mark`. */
static unsigned side_marked(const struct maze_grid *grid, size_t at, enum maze_square mark)
{
    return (unsigned)__builtin_ctz((unsigned)(maze_get(grid, at - grid->stride) == mark) |
                                   (unsigned)(maze_get(grid, at + 1) == mark) << 1 |
                                   (unsigned)(maze_get(grid, at + grid->stride) == mark) << 2 |
                                   (unsigned)(maze_get(grid, at - 1) == mark) << 3);
}

static enum maze_outcome walk_back(const struct maze_grid *grid, uint64_t arrival, size_t start,
                                   struct maze_path *path)
{
    uint64_t distance = arrival >> DISTANCE_SHIFT;

    path->start = start;
    path->count = 0;
    for (size_t at = place_in(arrival); at != start;) {
        const unsigned direction = 2 * side_marked(grid, at, mark_for(--distance));

        if (!maze_path_extend(path, maze_opposite(direction)))
            return MAZE_FAILED;
        at += maze_offset(grid, direction);
    }
    maze_path_reverse(path);
    return MAZE_FOUND;
}

enum maze_outcome maze_flood(struct maze_grid *grid, size_t start, size_t goal,
                             struct maze_path *path)
{
    if (maze_runs_between_cells(grid, start, goal))
        return maze_flood_cells(grid, start, goal, path);

    struct flood flood = {.grid = grid};
    enum maze_outcome outcome = search(&flood, start, goal);
    if (outcome == MAZE_FOUND)
        outcome = walk_back(grid, flood.queue.entries[flood.queue.head], start, path);
    maze_queue_free(&flood.queue);
    return outcome;
}

bool maze_flood_region(struct maze_grid *grid, size_t at, size_t *squares)
{
    struct flood flood = {.grid = grid};
    const bool ok = search(&flood, at, MAZE_NOWHERE) != MAZE_FAILED;

    *squares = flood.marked;
    maze_queue_free(&flood.queue);
    return ok;
}
