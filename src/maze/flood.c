/* Breadth-first search with no array of parents. The neighbours of a square at distance d lie at
 * d - 1 or d + 1, so bit 1 of the distance, kept in the square's mark, shows the way back. */
#include "maze/flood.h"

#include <string.h>

#include "base/memory.h"

enum { SIDES = 4, NO_SIDE = SIDES, SIDE_BITS = 3 };

/* An entry of the front is a place, shifted left, and the side that it was entered from. */
struct flood {
    struct maze_grid *grid;
    size_t leap; /* 2 to go from cell to cell, else 1. */
    struct maze_places front, next;
    size_t distance; /* Of the front, in leaps. */
    size_t marked;

    /* For each set of open sides, what to add to a shifted place to get its neighbours' entries. */
    size_t exits[1 << SIDES][SIDES];
};

static bool begin(struct flood *flood, struct maze_grid *grid, size_t leap, size_t at)
{
    *flood = (struct flood){.grid = grid, .leap = leap};
    for (unsigned sides = 0; sides < COUNT(flood->exits); sides++)
        for (unsigned side = 0, count = 0; side < SIDES; side++)
            if (sides >> side & 1)
                flood->exits[sides][count++] = leap * maze_offset(grid, 2 * side) << SIDE_BITS | (side ^ 2);
    return maze_places_add(&flood->front, at << SIDE_BITS | NO_SIDE);
}

static void end(struct flood *flood)
{
    maze_places_free(&flood->front);
    maze_places_free(&flood->next);
}

static enum maze_square mark_for(size_t distance)
{
    return distance & 2 ? MAZE_PATH : MAZE_TRIED;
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

/* Marks the front and moves it on. Which way a corridor turns cannot be predicted, so four entries
 * are stored, and only the good ones counted. A square may be listed twice. */
static bool advance(struct flood *flood)
{
    static const uint8_t counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    size_t *const first = array_reserve(flood->next.at, &flood->next.capacity, SIDES * flood->front.count, sizeof *first);
    if (first == NULL)
        return false;

    const size_t row_words = flood->grid->stride / MAZE_SQUARES_PER_WORD;
    const uint64_t change = MAZE_FLOOR ^ mark_for(flood->distance);
    const size_t *entry = flood->front.at, *const last = entry + flood->front.count;
    uint64_t *const words = flood->grid->words;
    size_t *next = first, marked = 0;

    for (; entry < last; entry++) {
        const size_t at = *entry >> SIDE_BITS, shift = at % MAZE_SQUARES_PER_WORD * 2;
        const uint64_t word = words[at / MAZE_SQUARES_PER_WORD];
        size_t neighbours[SIDES];

        if (UNLIKELY((word >> shift & 3) != MAZE_FLOOR))
            continue;
        const size_t sides = floor_around(words, row_words, at) & ~(1U << *entry % (1 << SIDE_BITS));
        for (size_t i = 0; i < SIDES; i++)
            neighbours[i] = (at << SIDE_BITS) + flood->exits[sides][i];
        memcpy(next, neighbours, sizeof neighbours);
        next += counts[sides];
        words[at / MAZE_SQUARES_PER_WORD] = word ^ change << shift;
        marked++;
    }

    const struct maze_places reached = {first, (size_t)(next - first), flood->next.capacity};
    flood->next = flood->front;
    flood->front = reached;
    flood->distance++;
    flood->marked += marked;
    return true;
}

static enum maze_outcome walk_back(const struct flood *flood, size_t at, struct maze_path *path)
{
    const struct maze_grid *grid = flood->grid;
    const size_t moves_per_leap = flood->leap / grid->step;
    size_t distance = flood->distance - 1;

    if (!maze_path_resize(path, distance * moves_per_leap))
        return MAZE_FAILED;
    while (distance-- > 0) {
        unsigned direction = 0;

        for (unsigned side = 0; side < SIDES; side++) {
            const size_t offset = maze_offset(grid, 2 * side);
            const bool leads_back = (maze_get(grid, at - flood->leap * offset) == mark_for(distance)) & maze_is_open(grid, at - offset);

            direction = leads_back ? 2 * side : direction;
        }
        at -= flood->leap * maze_offset(grid, direction);
        for (size_t i = 0; i < moves_per_leap; i++)
            maze_path_put(path, distance * moves_per_leap + i, direction);
    }
    path->start = at;
    return MAZE_FOUND;
}

static enum maze_outcome flood_to_goal(struct flood *flood, const struct maze_places *goals, struct maze_path *path)
{
    while (flood->front.count > 0) {
        if (!advance(flood))
            return MAZE_FAILED;
        for (size_t i = 0; i < goals->count; i++)
            if (maze_get(flood->grid, goals->at[i]) != MAZE_FLOOR)
                return walk_back(flood, goals->at[i], path);
    }
    return MAZE_NO_PATH;
}

static bool is_cell(const struct maze_grid *grid, size_t at)
{
    const struct maze_point point = maze_point_of(grid, at);
    return point.row % 2 == 1 && point.col % 2 == 1;
}

/* With a wall on every even square of every even row, a path can turn only at the cells between. */
static bool runs_between_cells(const struct maze_grid *grid, const struct maze_ends *ends)
{
    bool cells = is_cell(grid, ends->start);

    for (size_t i = 0; i < ends->goals.count; i++)
        cells &= is_cell(grid, ends->goals.at[i]);
    for (size_t row = 0; row < grid->rows && cells; row += 2) {
        const uint64_t *words = &grid->words[maze_at(grid, row, 0) / MAZE_SQUARES_PER_WORD];

        for (size_t i = 0; i < grid->stride / MAZE_SQUARES_PER_WORD; i++)
            cells &= (words[i] & 0x3333333333333333) == 0;
    }
    return cells;
}

enum maze_outcome maze_flood(struct maze_grid *grid, const struct maze_ends *ends, struct maze_path *path)
{
    struct flood flood;
    enum maze_outcome outcome = MAZE_FAILED;

    if (begin(&flood, grid, runs_between_cells(grid, ends) ? 2 : 1, ends->start))
        outcome = flood_to_goal(&flood, &ends->goals, path);
    end(&flood);
    return outcome;
}

bool maze_flood_region(struct maze_grid *grid, size_t at, size_t *squares)
{
    struct flood flood;
    bool ok = begin(&flood, grid, 1, at);

    while (ok && flood.front.count > 0)
        ok = advance(&flood);
    *squares = flood.marked;
    end(&flood);
    return ok;
}
