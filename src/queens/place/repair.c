#include "queens/place/repair.h"

enum { FIRST_TRIES = 64, LOOK_AHEAD = 16 };

/* The first `placed` rows and columns of the vacancy hold queens, and none attacks another. */
struct repair {
    struct queens_vacancy vacancy;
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

static inline bool fits(const struct queens_vacancy *vacancy, uint32_t row_at, uint32_t column_at)
{
    return queens_vacancy_allows(vacancy, vacancy->rows[row_at], vacancy->columns[column_at]);
}

static inline void toggle(struct queens_vacancy *vacancy, uint32_t at)
{
    queens_attacks_toggle_diagonals(&vacancy->attacks, vacancy->rows[at], vacancy->columns[at]);
}

static inline bool try_place(struct repair *repair, uint32_t row_at, uint32_t column_at)
{
    struct queens_vacancy *vacancy = &repair->vacancy;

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
    struct queens_vacancy *vacancy = &repair->vacancy;
    uint32_t queen_at = (uint32_t)random_below(&repair->random, repair->placed);

    toggle(vacancy, queen_at);
    if (fits(vacancy, row_at, queen_at))
        swap(vacancy->rows, row_at, queen_at);
    else if (fits(vacancy, queen_at, column_at))
        swap(vacancy->columns, column_at, queen_at);
    toggle(vacancy, queen_at);
}

/* Each row takes the first of the shuffled columns that fits. Unlike columns drawn one by one,
 * those are known early enough to fetch their diagonals, which on a large board are not cached. */
static void place_greedily(struct repair *repair)
{
    const struct queens_vacancy *vacancy = &repair->vacancy;

    for (uint32_t row_at = 0; row_at < vacancy->count; row_at++) {
        const uint32_t stop = MIN(repair->placed + FIRST_TRIES, vacancy->count);
        if (row_at + LOOK_AHEAD < vacancy->count)
            queens_attacks_prefetch(&vacancy->attacks, vacancy->rows[row_at + LOOK_AHEAD],
                                    vacancy->columns[repair->placed + LOOK_AHEAD]);
        for (uint32_t column_at = repair->placed; column_at < stop; column_at++)
            if (try_place(repair, row_at, column_at))
                break;
    }
}

bool queens_repair_fill(struct queens_vacancy *vacancy, struct random *random, uint64_t moves)
{
    struct repair repair = {*vacancy, *random, 0}; /* Copies, which can live in registers. */
    const uint32_t count = vacancy->count;

    random_shuffle(&repair.random, repair.vacancy.columns, repair.vacancy.count,
                   sizeof *repair.vacancy.columns);
    place_greedily(&repair);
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
