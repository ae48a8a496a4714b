/* Dial's algorithm: Dijkstra's with a ring of buckets, one for each total, in place of a heap.
 * A square costs the same from every side, so the first move that reaches it is the best: no
 * totals are stored, and no square is queued twice. */
#include "maze/solve/buckets.h"

#include <stdlib.h>

#include "base/memory.h"

/* The byte of a square is its cost until it is reached, and then REACHED plus the side. */
enum { SIDES = 4, REACHED = 251, WALL = REACHED + SIDES, BUCKETS_MAX = 256, BATCH = 64 };

/* The bytes are kept in upright strips, after one strip of wall. A frontier across many rows then
 * lies in few cache lines and pages. Buckets hold indexes into these. */
enum { STRIP = 16 };

struct bucket {
    uint32_t *places, *tail, *end; /* There is always room at the tail. */
};

struct ring {
    uint8_t *squares;
    size_t strip_size;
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
           rules->costs.bytes != NULL && rules->costs.count <= UINT32_MAX / 2 &&
           greatest_cost(&rules->costs) < REACHED;
}

static size_t index_of(const struct ring *ring, const struct maze_grid *grid, size_t at)
{
    const size_t row = at / grid->stride, col = at % grid->stride;

    return (col / STRIP + 1) * ring->strip_size + row * STRIP + col % STRIP;
}

/* Goes down each strip for a band of rows, so that writes are in order too. */
static void lay_out(const struct ring *ring, const struct maze_grid *grid,
                    const struct maze_costs *costs)
{
    const size_t band = BATCH * grid->stride;

    memset(ring->squares, WALL, ring->strip_size);
    for (size_t top = 0; top < costs->count; top += band) {
        for (size_t col = 0; col < grid->stride; col += STRIP) {
            uint8_t *squares = ring->squares + index_of(ring, grid, top + col);

            for (size_t at = top + col; at < MIN(top + band, costs->count); at += grid->stride) {
                const uint64_t word = grid->words[at / MAZE_SQUARES_PER_WORD];

                memcpy(squares, costs->bytes + at, STRIP);
                for (uint64_t walls = ~word >> at % MAZE_SQUARES_PER_WORD * 2 & 0x55555555;
                     walls != 0; walls &= walls - 1)
                    squares[__builtin_ctzll(walls) / 2] = WALL;
                squares += STRIP;
            }
        }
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

/* Lists a square, with its cost in the high half. Whether it is new cannot be predicted, so it is
 * always stored, and counted only if new. */
static ALWAYS_INLINE uint64_t *reach(uint64_t *tail, uint8_t *squares, size_t at, unsigned side)
{
    const unsigned square = squares[at], is_new = square < REACHED;

    squares[at] = (uint8_t)(square ^ ((square ^ (REACHED + side)) & -is_new));
    *tail = (uint64_t)square << 32 | at;
    return tail + is_new;
}

/* Lists the new neighbours of `count` places. */
static size_t reach_neighbours(const struct ring *ring, const uint32_t *places, size_t count,
                               uint64_t *reached)
{
    const size_t leap = ring->strip_size - STRIP;
    uint8_t *squares = ring->squares;
    uint64_t *tail = reached;

    for (size_t i = 0; i < count; i++) {
        const size_t at = places[i];

        tail = reach(tail, squares, at - STRIP, MAZE_UP / 2);
        tail = reach(tail, squares, at + 1 + leap * (at % STRIP == STRIP - 1), MAZE_RIGHT / 2);
        tail = reach(tail, squares, at + STRIP, MAZE_DOWN / 2);
        tail = reach(tail, squares, at - 1 - leap * (at % STRIP == 0), MAZE_LEFT / 2);
    }
    return (size_t)(tail - reached);
}

/* Squares that cost nothing join the bucket while it is being emptied. */
static void empty_bucket(struct ring *ring, size_t total)
{
    const size_t mask = ring->mask;
    struct bucket *bucket = &ring->buckets[total & mask];
    uint64_t reached[SIDES * BATCH];

    for (size_t done = 0, size; (size = (size_t)(bucket->tail - bucket->places)) > done;) {
        const size_t count = MIN(size - done, BATCH);
        const size_t new_count = reach_neighbours(ring, bucket->places + done, count, reached);

        for (const uint64_t *each = reached; each < reached + new_count; each++) {
            struct bucket *later = &ring->buckets[(total + (*each >> 32)) & mask];

            *later->tail++ = (uint32_t)*each;
            if (UNLIKELY(later->tail == later->end))
                grow(ring, later);
        }
        done += count;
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

static enum maze_outcome walk_back(const struct ring *ring, const struct maze_grid *grid,
                                   size_t start, size_t goal, struct maze_path *path)
{
    path->start = start;
    path->count = 0;
    for (size_t at = goal; at != start;) {
        const unsigned direction =
            2 * (ring->squares[index_of(ring, grid, at)] - (unsigned)REACHED);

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
    const size_t strip_size = costs->count / grid->stride * STRIP;
    struct ring ring = {.squares = malloc(strip_size + costs->count), .strip_size = strip_size};
    enum maze_outcome outcome = MAZE_FAILED;

    if (ring.squares != NULL && make_buckets(&ring, greatest_cost(costs))) {
        advise_huge_pages(ring.squares, strip_size + costs->count);
        lay_out(&ring, grid, costs);
        outcome = search(&ring, index_of(&ring, grid, start), index_of(&ring, grid, goal));
    }
    if (outcome == MAZE_FOUND)
        outcome = walk_back(&ring, grid, start, goal, path);
    for (size_t i = 0; i <= ring.mask; i++)
        free(ring.buckets[i].places);
    free(ring.squares);
    return outcome;
}
