#ifndef BOARD_GAMES_SQUARES_H
#define BOARD_GAMES_SQUARES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_SIDE_MAX = 26,
    SQUARE_STRIDE = 32,
    SQUARE_LIMIT = BOARD_SIDE_MAX * SQUARE_STRIDE, /* The size of an array indexed by square. */
};

/* Rows count from 0 at the top in every game, so squares ascend in reading order. */
static inline int square_at(int row, int column)
{
    return row * SQUARE_STRIDE + column;
}

static inline int square_row(int square)
{
    return (int)((unsigned)square / SQUARE_STRIDE);
}

static inline int square_column(int square)
{
    return (int)((unsigned)square % SQUARE_STRIDE);
}

/* A set: bit c of rows[r] is the square in row r and column c. */
struct squares {
    uint32_t rows[BOARD_SIDE_MAX];
};

static inline bool squares_has(const struct squares *set, int square)
{
    return set->rows[square_row(square)] >> square_column(square) & 1;
}

static inline void squares_add(struct squares *set, int square)
{
    set->rows[square_row(square)] |= UINT32_C(1) << square_column(square);
}

static inline void squares_remove(struct squares *set, int square)
{
    set->rows[square_row(square)] &= ~(UINT32_C(1) << square_column(square));
}

static inline int squares_count(const struct squares *set)
{
    int count = 0;

    for (int row = 0; row < BOARD_SIDE_MAX; row++)
        if (set->rows[row] != 0)
            count += __builtin_popcount(set->rows[row]);
    return count;
}

/* Right, down, down-right and down-left: with their opposites, all eight ways. */
struct direction {
    int down, right;
};

enum { DIRECTION_COUNT = 4 };

static inline struct direction direction_number(int index)
{
    static const struct direction directions[DIRECTION_COUNT] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    return directions[index];
}

#endif
