#include "queens/symmetry.h"

enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* `source` is the placement, or its transpose if the symmetry has that. */
static uint32_t image_column(const uint32_t *source, uint32_t size, unsigned symmetry, uint32_t row)
{
    uint32_t column = source[symmetry & FLIP_ROWS ? size - 1 - row : row];

    return symmetry & FLIP_COLUMNS ? size - 1 - column : column;
}

static bool image_is_less(const uint32_t *placement, const uint32_t *source, uint32_t size,
                          unsigned symmetry)
{
    for (uint32_t row = 0; row < size; row++) {
        uint32_t column = image_column(source, size, symmetry, row);
        if (column != placement[row])
            return column < placement[row];
    }
    return false;
}

static bool image_completes(const struct queens_board *board, const uint32_t *source,
                            unsigned symmetry)
{
    for (uint32_t row = 0; row < board->size; row++) {
        uint32_t column = image_column(source, board->size, symmetry, row);
        uint32_t queen = queens_in_row(board, row);
        if (queen != NO_QUEEN ? queen != column : queens_blocked(board, row, column))
            return false;
    }
    return true;
}

bool queens_symmetry_is_least(const struct queens_board *board, const uint32_t *placement,
                              uint32_t *scratch)
{
    for (uint32_t row = 0; row < board->size; row++)
        scratch[placement[row]] = row;
    for (unsigned symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        const uint32_t *source = symmetry & TRANSPOSE ? scratch : placement;
        if (image_is_less(placement, source, board->size, symmetry) &&
            image_completes(board, source, symmetry))
            return false;
    }
    return true;
}

void queens_symmetry_close_corners(struct queens_bit_rows *rows, unsigned first_column)
{
    unsigned last = rows->count - 1;
    uint32_t sides = UINT32_C(1) | UINT32_C(1) << last;

    rows->open[last] &= low_bits(rows->count - first_column) & ~low_bits(first_column);
    for (unsigned row = 0; row < first_column; row++) {
        rows->open[row] &= ~sides;
        rows->open[last - row] &= ~sides;
    }
}

/* A bit for each line that has a queen. */
struct held {
    uint32_t rows, columns;
    uint64_t rising, falling;
};

static bool hold(struct held *held, unsigned last, unsigned row, unsigned column)
{
    struct held queen = {UINT32_C(1) << row, UINT32_C(1) << column,
                         UINT64_C(1) << (last - row + column), UINT64_C(1) << (row + column)};

    if ((held->rows & queen.rows) != 0 || (held->columns & queen.columns) != 0 ||
        (held->rising & queen.rising) != 0 || (held->falling & queen.falling) != 0)
        return false;
    *held = (struct held){held->rows | queen.rows, held->columns | queen.columns,
                          held->rising | queen.rising, held->falling | queen.falling};
    return true;
}

/* Counts the ways to go on that a half turn, or also a quarter turn, leaves unchanged. */
static uint64_t count_symmetric(unsigned size, bool quarter, struct held held)
{
    if (held.rows == low_bits(size))
        return 1;

    const unsigned last = size - 1;
    const unsigned row = (unsigned)__builtin_ctz(~held.rows);
    uint64_t attacked = held.columns | held.rising >> (last - row) | held.falling >> row;
    uint64_t count = 0;

    for (uint32_t safe = low_bits(size) & ~(uint32_t)attacked; safe != 0; safe &= safe - 1) {
        unsigned column = (unsigned)__builtin_ctz(safe);
        struct held next = held;
        if (hold(&next, last, row, column) && hold(&next, last, last - row, last - column) &&
            (!quarter ||
             (hold(&next, last, column, last - row) && hold(&next, last, last - column, row))))
            count += count_symmetric(size, quarter, next);
    }
    return count;
}

/* Burnside's lemma: the mean number of placements that each symmetry leaves unchanged. No mirror
 * leaves any, except on a board of one square. */
__uint128_t queens_symmetry_count_classes(unsigned size, __uint128_t total)
{
    struct held start = {0};

    if (size == 1)
        return total;
    if (size % 2 == 1) /* The middle row's queen must be her own image. */
        hold(&start, size - 1, size / 2, size / 2);
    total += count_symmetric(size, false, start);
    total += (__uint128_t)2 * count_symmetric(size, true, start);
    return total / SYMMETRIES;
}
