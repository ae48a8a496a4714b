/* Dial's algorithm: Dijkstra's with a ring of buckets, one for each total, in place of a heap.
 * A square costs the same from every side, so the first move that reaches it is the best: no
 * totals are stored, and no square is queued twice. */
#include "maze/solve/buckets.h"

#include <stdlib.h>

#include "base/memory.h"

/* The byte of a square is its cost until it is reached, and then REACHED plus the side. */
enum { SIDES = 4, REACHED = 251, WALL = REACHED + SIDES, BUCKETS_MAX = 256 };

struct bucket {
    uint32_t *places, *tail, *end; /* There is always room at the tail. */
};

struct ring {
    uint8_t *squares;
    size_t stride;
    struct bucket buckets[BUCKETS_MAX];
    size_t mask; /* One less than the number of buckets, a power of 2 above every cost. */
    bool failed;
};

static uint8_t greatest_cost(const struct maze_costs *costs)
{
    uint8_t lanes[MAZE_SQUARES_PER_WORD] = {0}, greatest = 0;

    for (size_t at = 0; at < costs->count; at += COUNT(lanes))
        for (size_t i = 0; i < COUNT(lanes); i++)
            lanes[i] = MAX(lanes[i], costs->bytes[at + i]);
    for (size_t i = 0; i < COUNT(lanes); i++)
        greatest = MAX(greatest, lanes[i]);
    return greatest;
}

bool maze_suits_buckets(const struct maze_grid *grid, const struct maze_rules *rules)
{
    return !rules->diagonal && rules->turn_cost == 0 && grid->step == 1 &&
           rules->costs.bytes != NULL && rules->costs.count <= UINT32_MAX &&
           greatest_cost(&rules->costs) < REACHED;
}

static void lay_out(uint8_t *squares, const struct maze_grid *grid, const struct maze_costs *costs)
{
    for (size_t at = 0; at < costs->count; at += MAZE_SQUARES_PER_WORD) {
        memcpy(squares + at, costs->bytes + at, MAZE_SQUARES_PER_WORD);
        for (uint64_t walls = ~grid->words[at / MAZE_SQUARES_PER_WORD] & 0x5555555555555555;
             walls != 0; walls &= walls - 1)
            squares[at + (size_t)__builtin_ctzll(walls) / 2] = WALL;
    }
}

/* After a failure the last place is dropped, which keeps room at the tail. */
static NEVER_INLINE void grow(struct ring *ring, struct bucket *bucket)
{
    const size_t count = (size_t)(bucket->tail - bucket->places);
    size_t capacity = count;
    uint32_t *places = array_reserve(bucket->places, &capacity, count + 1, sizeof *places);

    ring->failed |= places == NULL;
    if (places != NULL)
        *bucket = (struct bucket){places, places + count, places + capacity};
    else
        bucket->tail--;
}

/* Whether a square is new cannot be predicted, so it is always stored, and counted only if new. */
static ALWAYS_INLINE void reach(struct ring *ring, uint8_t *squares, size_t mask, size_t total,
                                size_t at, unsigned side)
{
    const unsigned square = squares[at], is_new = square < REACHED;
    struct bucket *bucket = &ring->buckets[(total + square) & mask];
    uint32_t *tail = bucket->tail;

    squares[at] = (uint8_t)(square ^ ((square ^ (REACHED + side)) & -is_new));
    *tail = (uint32_t)at;
    bucket->tail = tail += is_new;
    if (UNLIKELY(tail == bucket->end))
        grow(ring, bucket);
}

/* Squares that cost nothing join the bucket while it is being emptied. */
static void empty_bucket(struct ring *ring, size_t total)
{
    const size_t mask = ring->mask, stride = ring->stride;
    struct bucket *bucket = &ring->buckets[total & mask];
    uint8_t *squares = ring->squares;

    for (size_t i = 0; bucket->places + i < bucket->tail; i++) {
        const size_t at = bucket->places[i];

        reach(ring, squares, mask, total, at - stride, MAZE_UP / 2);
        reach(ring, squares, mask, total, at + 1, MAZE_RIGHT / 2);
        reach(ring, squares, mask, total, at + stride, MAZE_DOWN / 2);
        reach(ring, squares, mask, total, at - 1, MAZE_LEFT / 2);
    }
    bucket->tail = bucket->places;
}

static bool make_buckets(struct ring *ring, size_t greatest)
{
    enum { FIRST_CAPACITY = 16 };

    while (ring->mask < greatest)
        ring->mask = 2 * ring->mask + 1;
    for (size_t i = 0; i <= ring->mask; i++) {
        uint32_t *places = malloc(FIRST_CAPACITY * sizeof *places);

        if (places == NULL)
            return false;
        ring->buckets[i] = (struct bucket){places, places, places + FIRST_CAPACITY};
    }
    return true;
}

static enum maze_outcome search(struct ring *ring, size_t start, size_t goal)
{
    ring->squares[start] = REACHED;
    *ring->buckets[0].tail++ = (uint32_t)start;
    for (size_t total = 0, empty_run = 0; ring->squares[goal] < REACHED; total++) {
        const struct bucket *bucket = &ring->buckets[total & ring->mask];

        empty_run = bucket->tail == bucket->places ? empty_run + 1 : 0;
        if (empty_run > ring->mask)
            return MAZE_NO_PATH;
        empty_bucket(ring, total);
        if (ring->failed)
            return MAZE_FAILED;
    }
    return MAZE_FOUND;
}

static enum maze_outcome walk_back(const struct maze_grid *grid, const uint8_t *squares,
                                   size_t start, size_t goal, struct maze_path *path)
{
    path->start = start;
    path->count = 0;
    for (size_t at = goal; at != start;) {
        const unsigned direction = 2 * (squares[at] - (unsigned)REACHED);

        if (!maze_path_extend(path, direction))
            return MAZE_FAILED;
        at -= maze_offset(grid, direction);
    }
    maze_path_reverse(path);
    return MAZE_FOUND;
}

enum maze_outcome maze_bucket_search(const struct maze_grid *grid, const struct maze_costs *costs,
                                     size_t start, size_t goal, struct maze_path *path)
{
    struct ring ring = {.squares = malloc(costs->count), .stride = grid->stride};
    enum maze_outcome outcome = MAZE_FAILED;

    if (ring.squares != NULL && make_buckets(&ring, greatest_cost(costs))) {
        advise_huge_pages(ring.squares, costs->count);
        lay_out(ring.squares, grid, costs);
        outcome = search(&ring, start, goal);
    }
    if (outcome == MAZE_FOUND)
        outcome = walk_back(grid, ring.squares, start, goal, path);
    for (size_t i = 0; i <= ring.mask; i++)
        free(ring.buckets[i].places);
    free(ring.squares);
    return outcome;
}
