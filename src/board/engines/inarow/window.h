/* A window is what lies round a point along one line, as a number to index tables with.
 *
 * Each half has up to four points before the edge, and reads as a number in base 3 (empty, x, o)
 * with the nearest point lowest; halves that are cut short by the edge come first. So placing a
 * stone only ever adds a constant to a window. The rules that forbid overlines also need the fifth
 * point each way, which goes above WINDOW_BITS. */
#ifndef BOARD_ENGINES_INAROW_WINDOW_H
#define BOARD_ENGINES_INAROW_WINDOW_H

#include <stdint.h>

enum {
    WINDOW_REACH = 4,
    WINDOW_HALVES = 1 + 3 + 9 + 27 + 81,
    WINDOW_COUNT = WINDOW_HALVES * WINDOW_HALVES,
    WINDOW_BITS = 14,
    WINDOW_MASK = (1 << WINDOW_BITS) - 1,
    WIDE_WINDOW_COUNT = 9 << WINDOW_BITS,
};

/* The half with no stones and `room` points before the edge. */
static inline uint32_t window_bare_half(int room)
{
    static const uint32_t first[WINDOW_REACH + 1] = {0, 1, 4, 13, 40};
    return first[room < WINDOW_REACH ? room : WINDOW_REACH];
}

static inline uint32_t window_join(uint32_t behind, uint32_t ahead)
{
    return behind * WINDOW_HALVES + ahead;
}

/* What a stone of `side` (0 or 1) adds when it lies `distance` points ahead, from -5 to 5. */
static inline uint32_t window_stone(int side, int distance)
{
    enum { BEHIND = WINDOW_HALVES, FAR = 1 << WINDOW_BITS };
    static const uint32_t unit[] = {
        3 * FAR, 27 * BEHIND, 9 * BEHIND, 3 * BEHIND, BEHIND, 0, 1, 3, 9, 27, FAR,
    };
    return unit[distance + WINDOW_REACH + 1] << side;
}

/* The stones of one half, a bit for each point, the nearest lowest. */
struct window_half {
    unsigned stones[2];
    int room;
};

static inline struct window_half window_split_half(uint32_t half)
{
    struct window_half split = {.room = WINDOW_REACH};
    while (half < window_bare_half(split.room))
        split.room--;
    half -= window_bare_half(split.room);
    for (unsigned bit = 1; half != 0; half /= 3, bit <<= 1)
        if (half % 3 != 0)
            split.stones[half % 3 - 1] |= bit;
    return split;
}

#endif
