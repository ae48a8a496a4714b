/* The kernels that judge a position without searching. Part of each kernels_*.c. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_EVALUATE_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_EVALUATE_BODY_H

#include "board/engines/othello/kernels/lines.h"
#include "board/engines/othello/kernels/primitives_body.h"

static inline uint32_t mobility_slot(uint64_t moves, int empties)
{
    int count = othello_count(moves);
    if (count >= OTHELLO_MOBILITY_SLOTS)
        count = OTHELLO_MOBILITY_SLOTS - 1;
    return (uint32_t)empties % OTHELLO_STAGE_PLIES * OTHELLO_MOBILITY_SLOTS + (uint32_t)count;
}

static inline void find_features(const struct othello_patterns *patterns,
                                 struct othello_position position, uint64_t moves, uint64_t area,
                                 uint32_t slots[OTHELLO_FEATURES])
{
    int empties = othello_count(othello_empty(position, area));
    uint64_t opp_moves = find_moves(othello_after_pass(position), area);
    find_pattern_slots(patterns, position, slots);
    slots[OTHELLO_PATTERNS] += mobility_slot(moves, empties);
    slots[OTHELLO_PATTERNS + 1] += mobility_slot(opp_moves, empties);
}

/* An estimate never claims a wipe-out. */
static int evaluate(const struct othello_model *model, struct othello_position position,
                    uint64_t moves, uint64_t area)
{
    const struct othello_patterns *patterns = model->patterns;
    int stage = othello_stage(patterns, othello_count(othello_empty(position, area)));
    const int8_t *weights = model->weights + (size_t)stage * patterns->slots;
    uint32_t slots[OTHELLO_FEATURES];
    find_features(patterns, position, moves, area, slots);

    int sum = 0;
#pragma GCC unroll 12
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++)
        sum += weights[slots[feature]];
    int most = (othello_count(area) - 1) * OTHELLO_DISC;
    if (sum > most)
        return most;
    return sum < -most ? -most : sum;
}

/* The squares whose line along `step` holds none of `empty`. `up` and `down` are the squares
 * that such a step can reach without leaving the board. */
static inline uint64_t full_lines(uint64_t empty, int step, uint64_t up, uint64_t down)
{
    uint64_t above = empty;
    uint64_t below = empty;
#pragma GCC unroll 3
    for (int doubling = 0; doubling < 3; doubling++, step *= 2) {
        above |= up & above << step;
        below |= down & below >> step;
        up &= up << step;
        down &= down >> step;
    }
    return ~(above | below);
}

/* A disc is stable if along each axis its line is full, or it lies beside the board's edge or
 * a stable disc of its own colour. */
static uint64_t find_stable(struct othello_position position, uint64_t area)
{
    const uint64_t not_a = ~OTHELLO_COLUMN_A;
    const uint64_t not_h = ~(OTHELLO_COLUMN_A << 7);
    uint64_t empty = othello_empty(position, area);
    uint64_t sides = ~(area << 1 & area >> 1 & OTHELLO_INNER_COLUMNS);
    uint64_t ends = ~(area << 8 & area >> 8);
    uint64_t row = sides | full_lines(empty, 1, not_a, not_h);
    uint64_t column = ends | full_lines(empty, 8, UINT64_MAX, UINT64_MAX);
    uint64_t falling = sides | ends | full_lines(empty, 9, not_a, not_h);
    uint64_t rising = sides | ends | full_lines(empty, 7, not_h, not_a);

    uint64_t stable = 0;
    uint64_t before;
    do {
        before = stable;
        stable = position.opp & (row | before << 1 | before >> 1) &
                 (column | before << 8 | before >> 8) & (falling | before << 9 | before >> 9) &
                 (rising | before << 7 | before >> 7);
    } while (stable != before);
    return stable;
}

#endif
