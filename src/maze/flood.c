/* Breadth-first search with no array of parents. The neighbours of a square at distance d lie at
 * d - 1 or d + 1, so bit 1 of the distance, kept in the square's mark, shows the way back. */
#include "maze/flood.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SIDES = 4, NO_SIDE = SIDES, SIDE_BITS = 3, DISTANCE_SHIFT = 62, LEAST_ROOM = 1024 };

/* An entry of the queue holds, from the top, two bits of a square's distance, its place, and the
 * side that it was entered from. */
struct flood {
    struct maze_grid *grid;
    size_t leap; /* 2 to go from cell to cell, else 1. Distances are in leaps. */
    uint64_t *queue;
    size_t head, tail, capacity;
    size_t marked;

    /* For each set of open sides, what to add to an entry to get those of its neighbours. */
    uint64_t exits[1 << SIDES][SIDES];
};

static size_t place_in(uint64_t entry)
{
    return entry << (64 - DISTANCE_SHIFT) >> (64 - DISTANCE_SHIFT + SIDE_BITS);
}

static enum maze_square mark_for(uint64_t distance)
{
    return MAZE_TRIED + (distance >> 1 & 1);
}

static bool make_room(struct flood *flood)
{
    const size_t count = flood->tail - flood->head;
    uint64_t *queue =
        array_reserve(flood->queue, &flood->capacity, 4 * count + LEAST_ROOM, sizeof *queue);

    if (queue == NULL)
        return false;
    flood->queue = memmove(queue, queue + flood->head, count * sizeof *queue);
    flood->head = 0;
    flood->tail = count;
    return true;
}

static bool begin(struct flood *flood, struct maze_grid *grid, size_t leap, size_t at)
{
    *flood = (struct flood){.grid = grid, .leap = leap};
    for (unsigned sides = 0; sides < COUNT(flood->exits); sides++)
        for (unsigned side = 0, count = 0; side < SIDES; side++)
            if (sides >> side & 1)
                flood->exits[sides][count++] =
                    ((uint64_t)1 << DISTANCE_SHIFT) +
                    ((uint64_t)(ptrdiff_t)(leap * maze_offset(grid, 2 * side)) << SIDE_BITS) +
                    (side ^ 2);
    if (!make_room(flood))
        return false;
    flood->queue[flood->tail++] = (uint64_t)at << SIDE_BITS | NO_SIDE;
    return true;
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

/* The same for a cell. The squares beside it are never marked, and the left one is in its word. */
static ALWAYS_INLINE size_t gaps_around(const uint64_t *words, size_t row_words, size_t at)
{
    const uint64_t *word = &words[at / MAZE_SQUARES_PER_WORD], gaps = 0x4444444444444444;
    const uint64_t sides = (*(word - row_words) & gaps) >> 2 |
                           ((word[0] >> 2 | word[1] << 62) & gaps) >> 1 |
                           (*(word + row_words) & gaps) | (word[0] << 3 & gaps << 1);

    return sides >> (at - 1) % MAZE_SQUARES_PER_WORD * 2 & 0xF;
}

/* Runs until the queue is empty or full, or has `goal` at its head. Which way a corridor turns
 * cannot be predicted, so four entries are stored, and only the good ones counted. A square may be
 * queued twice. */
static ALWAYS_INLINE void spread_by(struct flood *flood, size_t leap, size_t goal)
{
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    static const uint8_t onward[] = {0xE, 0xD, 0xB, 0x7, [NO_SIDE] = 0xF};
    const size_t row_words = flood->grid->stride / MAZE_SQUARES_PER_WORD;
    uint64_t *const words = flood->grid->words, *const limit =
                                                    flood->queue + flood->capacity - SIDES;
    uint64_t *head = flood->queue + flood->head, *tail = flood->queue + flood->tail;
    size_t marked = 0;

    for (; head < tail && tail < limit && place_in(*head) != goal; head++) {
        const uint64_t entry = *head, side = entry % (1 << SIDE_BITS);
        const size_t at = place_in(entry), shift = at % MAZE_SQUARES_PER_WORD * 2;
        const uint64_t word = words[at / MAZE_SQUARES_PER_WORD];
        uint64_t neighbours[SIDES];

        if (UNLIKELY((word >> shift & 3) != MAZE_FLOOR))
            continue;
        const size_t sides = leap == 1 ? floor_around(words, row_words, at)
                                       : gaps_around(words, row_words, at) & onward[side];
        for (size_t i = 0; i < SIDES; i++)
            neighbours[i] = entry - side + flood->exits[sides][i];
        memcpy(tail, neighbours, sizeof neighbours);
        tail += counts[sides];
        words[at / MAZE_SQUARES_PER_WORD] =
            word ^ (uint64_t)(MAZE_FLOOR ^ mark_for(entry >> DISTANCE_SHIFT)) << shift;
        marked++;
    }
    flood->head = (size_t)(head - flood->queue);
    flood->tail = (size_t)(tail - flood->queue);
    flood->marked += marked;
}

static enum maze_outcome spread(struct flood *flood, size_t goal)
{
    do {
        if (flood->leap == 1)
            spread_by(flood, 1, goal);
        else
            spread_by(flood, 2, goal);
        if (flood->head == flood->tail)
            return MAZE_NO_PATH;
        if (place_in(flood->queue[flood->head]) == goal)
            return MAZE_FOUND;
    } while (make_room(flood));
    return MAZE_FAILED;
}

static void reverse(struct maze_path *path)
{
    for (size_t first = 0, last = path->count; first + 1 < last; first++) {
        const unsigned direction = maze_path_move(path, first);

        maze_path_put(path, first, maze_path_move(path, --last));
        maze_path_put(path, last, direction);
    }
}

/* The side of `at` on which the square a leap away has `mark`. */
static unsigned side_back(const struct flood *flood, size_t at, enum maze_square mark)
{
    const struct maze_grid *grid = flood->grid;
    const size_t across = flood->leap, down = flood->leap * grid->stride;
    const unsigned marked = (unsigned)(maze_get(grid, at - down) == mark) |
                            (unsigned)(maze_get(grid, at + across) == mark) << 1 |
                            (unsigned)(maze_get(grid, at + down) == mark) << 2 |
                            (unsigned)(maze_get(grid, at - across) == mark) << 3;
    const size_t open = flood->leap == 1
                            ? marked
                            : gaps_around(grid->words, grid->stride / MAZE_SQUARES_PER_WORD, at);

    return (unsigned)__builtin_ctzll(marked & open);
}

static enum maze_outcome walk_back(const struct flood *flood, size_t start, struct maze_path *path)
{
    const struct maze_grid *grid = flood->grid;
    const size_t offsets[SIDES] = {0 - flood->leap * grid->stride, flood->leap,
                                   flood->leap * grid->stride, 0 - flood->leap};
    const size_t moves_per_leap = flood->leap / grid->step;
    uint64_t distance = flood->queue[flood->head] >> DISTANCE_SHIFT;
    size_t count = 0;

    for (size_t at = place_in(flood->queue[flood->head]); at != start;) {
        const unsigned side = side_back(flood, at, mark_for(--distance));

        if (count / 2 + 2 > path->capacity && !maze_path_resize(path, count + 2))
            return MAZE_FAILED;
        for (size_t i = 0; i < moves_per_leap; i++)
            maze_path_put(path, count++, 2 * (side ^ 2));
        at += offsets[side];
    }
    path->start = start;
    path->count = count;
    reverse(path);
    return MAZE_FOUND;
}

static bool is_cell(const struct maze_grid *grid, size_t at)
{
    const struct maze_point point = maze_point_of(grid, at);
    return point.row % 2 == 1 && point.col % 2 == 1;
}

/* With a wall on every even square of every even row, a path can turn only at the cells between. */
static bool runs_between_cells(const struct maze_grid *grid, size_t start, size_t goal)
{
    bool cells = is_cell(grid, start) && is_cell(grid, goal);

    for (size_t row = 0; row < grid->rows && cells; row += 2) {
        const uint64_t *words = &grid->words[maze_at(grid, row, 0) / MAZE_SQUARES_PER_WORD];

        for (size_t i = 0; i < grid->stride / MAZE_SQUARES_PER_WORD; i++)
            cells &= (words[i] & 0x3333333333333333) == 0;
    }
    return cells;
}

enum maze_outcome maze_flood(struct maze_grid *grid, size_t start, size_t goal,
                             struct maze_path *path)
{
    struct flood flood;
    enum maze_outcome outcome = MAZE_FAILED;

    if (begin(&flood, grid, runs_between_cells(grid, start, goal) ? 2 : 1, start))
        outcome = spread(&flood, goal);
    if (outcome == MAZE_FOUND)
        outcome = walk_back(&flood, start, path);
    free(flood.queue);
    return outcome;
}

bool maze_flood_region(struct maze_grid *grid, size_t at, size_t *squares)
{
    struct flood flood;
    const bool ok = begin(&flood, grid, 1, at) && spread(&flood, MAZE_NOWHERE) != MAZE_FAILED;

    *squares = flood.marked;
    free(flood.queue);
    return ok;
}
