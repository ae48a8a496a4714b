/* Finds the links of links.h. Each CPU level includes this and defines the two functions below. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_LINKS_BODY_H
#define BOARD_ENGINES_INAROW_NETWORK_LINKS_BODY_H

#include "base/util.h"
#include "board/engines/inarow/network/links.h"

/* A bit for each of 64 threats that is THREAT_THREE or more, the first lowest. */
static inline uint64_t find_forcing(const uint8_t *threats);

/* Sets `links` to those through `points`, in their order and then by direction. */
static ALWAYS_INLINE void link_points(const struct inarow_board *restrict board, int side,
                                      const uint16_t *points, int point_count,
                                      struct inarow_links *restrict links);

static inline int list_forcing(const struct inarow_board *board, int side, uint16_t *points)
{
    const int end = inarow_point(0, board->rules.height);
    int count = 0;
    for (int first = LINE_MARGIN * LINE_STRIDE; first < end - LINE_MARGIN; first += 64) {
        uint64_t found = find_forcing(&board->threat[side][first]);
        uint16_t *next = points + count;
        count += __builtin_popcountll(found);
        do {
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++, found &= found - 1)
                *next++ = (uint16_t)(first + __builtin_ctzll(found | UINT64_C(1) << 63));
        } while (found != 0);
    }
    return MIN(count, LINKED_POINTS);
}

/* `links` are x's, then o's. */
static void find_links(const struct inarow_board *board, struct inarow_links links[2])
{
    uint16_t points[2][LINE_MAX_AREA + 4];
    const int x_count = list_forcing(board, LINE_X, points[LINE_X]);
    const int o_count = list_forcing(board, LINE_O, points[LINE_O]);
    link_points(board, LINE_X, points[LINE_X], x_count, &links[LINE_X]);
    link_points(board, LINE_O, points[LINE_O], o_count, &links[LINE_O]);
}

#endif
