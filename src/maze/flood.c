/* Breadth-first search with no array of parents. The neighbours of a square at distance d lie at
 * d - 1 or d + 1, so bit 1 of the distance, kept in the square's mark, shows the way back. */
#include "maze/flood.h"

#include "base/memory.h"

struct flood {
    struct maze_places front, next;
    size_t distance; /* Of the front. */
    size_t marked;
};

static enum maze_square mark_for(size_t distance)
{
    return distance & 2 ? MAZE_PATH : MAZE_TRIED;
}

static ALWAYS_INLINE size_t is_floor(uint64_t word, size_t at)
{
    return (word >> (at % MAZE_SQUARES_PER_WORD * 2) & 3) == MAZE_FLOOR;
}

/* Marks the front and moves it on. Which way a corridor turns cannot be predicted, so every
 * neighbour is stored, and counted only if it is floor. A square may be listed twice. */
static bool advance(struct flood *flood, struct maze_grid *grid)
{
    size_t *next =
        array_reserve(flood->next.at, &flood->next.capacity, 4 * flood->front.count, sizeof *next);
    if (next == NULL)
        return false;

    const size_t stride = grid->stride, row_words = stride / MAZE_SQUARES_PER_WORD;
    const uint64_t change = MAZE_FLOOR ^ mark_for(flood->distance);
    const size_t *front = flood->front.at, *const end = front + flood->front.count;
    uint64_t *const words = grid->words;
    size_t count = 0, marked = 0;

    for (; front < end; front++) {
        const size_t at = *front;
        uint64_t *word = &words[at / MAZE_SQUARES_PER_WORD];

        if (!is_floor(*word, at))
            continue;
        next[count] = at - stride;
        count += is_floor(*(word - row_words), at);
        next[count] = at + 1;
        count += is_floor(words[(at + 1) / MAZE_SQUARES_PER_WORD], at + 1);
        next[count] = at + stride;
        count += is_floor(*(word + row_words), at);
        next[count] = at - 1;
        count += is_floor(words[(at - 1) / MAZE_SQUARES_PER_WORD], at - 1);
        *word ^= change << (at % MAZE_SQUARES_PER_WORD * 2);
        marked++;
    }

    const struct maze_places reached = {next, count, flood->next.capacity};
    flood->next = flood->front;
    flood->front = reached;
    flood->distance++;
    flood->marked += marked;
    return true;
}

static enum maze_outcome walk_back(const struct maze_grid *grid, size_t at, size_t distance,
                                   struct maze_path *path)
{
    if (!maze_path_resize(path, distance / grid->step))
        return MAZE_FAILED;
    while (distance-- > 0) {
        unsigned direction = MAZE_UP;

        while (maze_get(grid, at - maze_offset(grid, direction)) != mark_for(distance))
            direction += 2;
        at -= maze_offset(grid, direction);
        maze_path_put(path, distance / grid->step, direction);
    }
    path->start = at;
    return MAZE_FOUND;
}

static enum maze_outcome flood_to_goal(struct flood *flood, struct maze_grid *grid,
                                       const struct maze_places *goals, struct maze_path *path)
{
    while (flood->front.count > 0) {
        if (!advance(flood, grid))
            return MAZE_FAILED;
        for (size_t i = 0; i < goals->count; i++)
            if (maze_get(grid, goals->at[i]) != MAZE_FLOOR)
                return walk_back(grid, goals->at[i], flood->distance - 1, path);
    }
    return MAZE_NO_PATH;
}

static void free_flood(struct flood *flood)
{
    maze_places_free(&flood->front);
    maze_places_free(&flood->next);
}

enum maze_outcome maze_flood(struct maze_grid *grid, const struct maze_ends *ends,
                             struct maze_path *path)
{
    struct flood flood = {0};
    enum maze_outcome outcome = MAZE_FAILED;

    if (maze_places_add(&flood.front, ends->start))
        outcome = flood_to_goal(&flood, grid, &ends->goals, path);
    free_flood(&flood);
    return outcome;
}

bool maze_flood_region(struct maze_grid *grid, size_t at, size_t *squares)
{
    struct flood flood = {0};
    bool ok = maze_places_add(&flood.front, at);

    while (ok && flood.front.count > 0)
        ok = advance(&flood, grid);
    *squares = flood.marked;
    free_flood(&flood);
    return ok;
}
