/* The kernels' primitives in plain C. The vector kernels keep those that they cannot beat. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_SCALAR_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_SCALAR_BODY_H

#include "board/engines/othello/kernels/kernels.h"
#include "board/engines/othello/kernels/lines.h"

/* The squares just beyond each run of `opp` that starts beside an own disc. */
static inline uint64_t run_ends(uint64_t own, uint64_t opp, int step)
{
    uint64_t pairs = opp & opp << step;
    uint64_t up = opp & own << step;
    uint64_t down = opp & own >> step;
    up |= opp & up << step;
    down |= opp & down >> step;
    for (int doubling = 0; doubling < 2; doubling++) {
        up |= pairs & up << 2 * step;
        down |= pairs >> step & down >> 2 * step;
    }
    return up << step | down >> step;
}

static inline uint64_t scalar_moves(struct othello_position position, uint64_t area)
{
    uint64_t inner = position.opp & OTHELLO_INNER_COLUMNS;
    uint64_t ends = run_ends(position.own, inner, 1) | run_ends(position.own, position.opp, 8) |
                    run_ends(position.own, inner, 9) | run_ends(position.own, inner, 7);
    return ends & othello_empty(position, area);
}

/* A ray as far as its first square without an opposing disc, if an own disc is there. */
static inline uint64_t bracket_up(struct othello_position position, uint64_t ray)
{
    uint64_t stops = ray & ~position.opp;
    uint64_t reach = (stops ^ (stops - 1)) & ray;
    return reach & position.own ? reach : 0;
}

static inline uint64_t bracket_down(struct othello_position position, uint64_t ray)
{
    uint64_t stops = ray & ~position.opp;
    uint64_t reach = UINT64_MAX << (63 - __builtin_clzll(stops | 1)) & ray;
    return reach & position.own ? reach : 0;
}

static inline uint64_t scalar_flips(struct othello_position position, int square)
{
    const struct othello_rays *rays = &othello_rays[square];
    uint64_t brackets = 0;
#pragma GCC unroll 4
    for (int axis = 0; axis < OTHELLO_AXES; axis++)
        brackets |= bracket_up(position, rays->up[axis]) | bracket_down(position, rays->down[axis]);
    return brackets & position.opp;
}

/* How many discs the owner of `own` turns by filling the board's last square. */
static inline int count_last_flips(uint64_t own, int square)
{
    const struct othello_rays *rays = &othello_rays[square];
    const uint64_t column_to_row = UINT64_C(0x0102040810204080);
    int column = square & 7;
    int row = square >> 3;
    const uint8_t *by_column = othello_last_flips[column];
    return by_column[own >> 8 * row & 0xff] +
           othello_last_flips[row][(own >> column & OTHELLO_COLUMN_A) * column_to_row >> 56] +
           by_column[(own & (rays->up[2] | rays->down[2])) * OTHELLO_COLUMN_A >> 56] +
           by_column[(own & (rays->up[3] | rays->down[3])) * OTHELLO_COLUMN_A >> 56];
}

static inline void scalar_pattern_slots(const struct othello_patterns *patterns,
                                        struct othello_position position,
                                        uint32_t slots[OTHELLO_FEATURES])
{
    uint16_t numbers[OTHELLO_FEATURES];
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++) {
        uint16_t own = 0, opp = 0;
#pragma GCC unroll 8
        for (int row = 0; row < 8; row++) {
            own = (uint16_t)(own + patterns->row_sum[row][position.own >> 8 * row & 0xff][feature]);
            opp = (uint16_t)(opp + patterns->row_sum[row][position.opp >> 8 * row & 0xff][feature]);
        }
        numbers[feature] = (uint16_t)(own + 2 * opp);
    }
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++)
        slots[feature] = patterns->first_slot[feature] + numbers[feature];
}

#endif
