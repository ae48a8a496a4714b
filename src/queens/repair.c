#include "queens/repair.h"

enum { FIRST_TRIES = 64 };

/* The first `placed` rows and columns of the vacancy hold queens, and none attacks another. */
struct repair {
    struct vacancy vacancy;
    struct random random;
    uint32_t placed;
};

static inline void swap(uint32_t *lines, uint32_t a, uint32_t b)
{
    uint32_t line = lines[a];

    lines[a] = lines[b];
    lines[b] = line;
}

static inline uint32_t any_unplaced(struct repair *repair)
{
    uint32_t unplaced = repair->vacancy.count - repair->placed;

    return repair->placed + (uint32_t)random_below(&repair->random, unplaced);
}

static inline bool fits(const struct vacancy *vacancy, uint32_t row_at, uint32_t column_at)
{
    return vacancy_allows(vacancy, vacancy->rows[row_at], vacancy->columns[column_at]);
}

static inline void toggle(struct vacancy *vacancy, uint32_t at)
{
    attacks_toggle_diagonals(&vacancy->attacks, vacancy->rows[at], vacancy->columns[at]);
}

static inline bool try_place(struct repair *repair, uint32_t row_at, uint32_t column_at)
{
    struct vacancy *vacancy = &repair->vacancy;

    if (!fits(vacancy, row_at, column_at))
        return false;
    swap(vacancy->rows, repair->placed, row_at);
    swap(vacancy->columns, repair->placed, column_at);
    toggle(vacancy, repair->placed++);
    return true;
}

/* Moves some queen to the given empty row or column, if she fits there, so another is empty. */
static void try_move(struct repair *repair, uint32_t row_at, uint32_t column_at)
{
    struct vacancy *vacancy = &repair->vacancy;
    uint32_t queen_at = (uint32_t)random_below(&repair->random, repair->placed);

    toggle(vacancy, queen_at);
    if (fits(vacancy, row_at, queen_at))
        swap(vacancy->rows, row_at, queen_at);
    else if (fits(vacancy, queen_at, column_at))
        swap(vacancy->columns, column_at, queen_at);
    toggle(vacancy, queen_at);
}

bool repair_fill(struct vacancy *vacancy, struct random *random, uint64_t moves)
{
    struct repair repair = {*vacancy, *random, 0}; /* Copies, which can live in registers. */
    const uint32_t count = vacancy->count;

    for (uint32_t row_at = 0; row_at < count; row_at++)
        for (unsigned tries = 0; tries < FIRST_TRIES; tries++)
            if (try_place(&repair, row_at, any_unplaced(&repair)))
                break;

    for (; moves > 0 && repair.placed < count; moves--) {
        uint32_t row_at = any_unplaced(&repair);
        uint32_t column_at = any_unplaced(&repair);
        if (!try_place(&repair, row_at, column_at) && repair.placed > 0)
            try_move(&repair, row_at, column_at);
    }

    *random = repair.random;
    if (repair.placed == count)
        return true;
    for (uint32_t at = 0; at < repair.placed; at++)
        toggle(vacancy, at);
    return false;
}
