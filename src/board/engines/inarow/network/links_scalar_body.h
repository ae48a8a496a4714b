/* The link_points() of links_body.h, a link at a time. Which lines have links is unpredictable, so
 * they are gathered without branches. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_LINKS_SCALAR_BODY_H
#define BOARD_ENGINES_INAROW_NETWORK_LINKS_SCALAR_BODY_H

#include "board/engines/inarow/network/links_body.h"

/* The top bit of each of the packed shapes that is `least` or more, for SHAPE_CLOSED_TWO and up. */
static inline uint64_t shapes_from(uint64_t shapes, enum inarow_shape least)
{
    const uint64_t each = UINT64_C(0x1111111111111111);
    return (shapes + (8 - least) * each) & 8 * each;
}

/* The same for SHAPE_ONE, where the sum for a five would carry. */
static inline uint64_t live_shapes(uint64_t shapes)
{
    return (((shapes & 0x7777) + 0x7777) | shapes) & 0x8888;
}

static inline uint64_t shape_top_bit(int direction)
{
    return UINT64_C(8) << SHAPE_BITS * direction;
}

/* The shapes at three points in a row from `point`, but 0 at those that are not `open`. */
static inline uint64_t shapes_beyond(const struct inarow_board *board, int side, int point,
                                     int step, unsigned open)
{
    static const uint64_t lanes[1 << LINK_REACH] = {
        0,
        0xFFFF,
        0xFFFF0000,
        0xFFFFFFFF,
        0xFFFF00000000,
        0xFFFF0000FFFF,
        0xFFFFFFFF0000,
        0xFFFFFFFFFFFF,
    };
    uint64_t shapes = 0;
#pragma GCC unroll 3
    for (int i = 0; i < LINK_REACH; i++)
        shapes |= (uint64_t)inarow_shapes(board, point + (i + 1) * step, side) << 16 * i;
    return shapes & lanes[open % COUNT(lanes)];
}

static ALWAYS_INLINE void describe_link(const struct inarow_board *board, int side,
                                        struct inarow_link *link)
{
    const int point = link->point, direction = link->direction, step = inarow_step(direction);
    const unsigned open =
        inarow_open_neighbours[side][board->window[point][direction] & WINDOW_MASK];
    const uint64_t behind = shapes_beyond(board, side, point, -step, open);
    const uint64_t ahead = shapes_beyond(board, side, point, step, open >> LINK_REACH);
    const uint64_t crossing = ~(UINT64_C(0x000F000F000F) << SHAPE_BITS * direction);
    const int threes = __builtin_popcountll(
        (shapes_from(behind, SHAPE_THREE) | shapes_from(ahead, SHAPE_THREE) >> 1) & crossing);
    const int twos =
        __builtin_popcountll((shapes_from(behind, SHAPE_TWO) | shapes_from(ahead, SHAPE_TWO) >> 1) &
                             crossing) -
        threes;

    const int shape = (int)inarow_shape_at(board, point, side, direction);
    int kind = (shapes_from(inarow_shapes(board, point, side), SHAPE_FOUR) & crossing) != 0;
    kind = kind * LINK_SHAPES + MIN(shape - SHAPE_ONE, LINK_SHAPES - 1);
    kind = kind * LINK_THREES + MIN(threes, LINK_THREES - 1);
    link->kind = (uint16_t)(kind * LINK_TWOS + MIN(twos, LINK_TWOS - 1));
    link->open = (uint16_t)open;
}

static ALWAYS_INLINE void link_points(const struct inarow_board *restrict board, int side,
                                      const uint16_t *points, int point_count,
                                      struct inarow_links *restrict links)
{
    int count = 0;
    for (int i = 0; i < point_count; i++) {
        const unsigned shapes = inarow_shapes(board, points[i], side);
        const uint64_t forcing = shapes_from(shapes, SHAPE_THREE);
        const uint64_t only_forcing = (forcing & (forcing - 1)) == 0 ? forcing : 0;
        const uint64_t linked = live_shapes(shapes) & ~only_forcing;
#pragma GCC unroll 4
        for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
            links->list[count].point = points[i];
            links->list[count].direction = (uint16_t)direction;
            count += (linked & shape_top_bit(direction)) != 0;
        }
    }
    links->count = count;
    for (int i = 0; i < count; i++)
        describe_link(board, side, &links->list[i]);
}

#endif
