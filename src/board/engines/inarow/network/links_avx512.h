/* What links_body.h needs, with the four lines through a point in four lanes of 64 bits. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_LINKS_AVX512_H
#define BOARD_ENGINES_INAROW_NETWORK_LINKS_AVX512_H

#include <immintrin.h>
#include <stddef.h>

#include "board/engines/inarow/network/links_body.h"

static inline uint64_t find_forcing(const uint8_t *threats)
{
    return _mm512_cmpge_epu8_mask(_mm512_loadu_si512(threats), _mm512_set1_epi8(THREAT_THREE));
}

static inline __m512i two_rows(const uint32_t *first)
{
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const __m256i_u *)first)),
                              _mm256_loadu_si256((const __m256i_u *)(first + LINE_STRIDE)), 1);
}

/* The shapes of the three neighbours behind along each line, and 0; then those ahead. Of the 7x7
 * points round `point`, the former lie in the upper four rows and the latter in the lower four.
 * `open` has a byte for each line, and a neighbour that is not open reads as 0. */
static inline __m512i shapes_around(const struct inarow_board *board, int side, int point,
                                    uint32_t open)
{
#define AT(row, column) (16 * (row) + 2 * (column))
    static const uint16_t places[32] = {
        AT(3, 2), AT(3, 1), AT(3, 0), 0, AT(2, 3), AT(1, 3), AT(0, 3), 0,
        AT(2, 2), AT(1, 1), AT(0, 0), 0, AT(2, 4), AT(1, 5), AT(0, 6), 0,
        AT(0, 4), AT(0, 5), AT(0, 6), 0, AT(1, 3), AT(2, 3), AT(3, 3), 0,
        AT(1, 4), AT(2, 5), AT(3, 6), 0, AT(1, 2), AT(2, 1), AT(3, 0), 0,
    };
#undef AT
    const __m512i wanted =
        _mm512_add_epi16(_mm512_loadu_si512(places), _mm512_set1_epi16((short)side));
    const uint32_t *row = &board->shapes[point - LINK_REACH];
    const ptrdiff_t down = LINE_STRIDE;
    const __m512i behind =
        _mm512_maskz_permutex2var_epi16(_pext_u32(open, 0x0F0F0F0F) & 0x7777,
                                        two_rows(row - 3 * down), wanted, two_rows(row - down));
    const __m512i ahead = _mm512_maskz_permutex2var_epi16(
        _pext_u32(open >> LINK_REACH, 0x0F0F0F0F) << 16 & 0x77770000, two_rows(row), wanted,
        two_rows(row + 2 * down));
    return _mm512_or_si512(behind, ahead);
}

/* The top bit of each shape that is `least` or more, and lies across the lane's own line. */
static inline __m256i crossing_from(__m256i shapes, enum inarow_shape least)
{
    const __m256i across =
        _mm256_setr_epi64x(0x888088808880, 0x880888088808, 0x808880888088, 0x088808880888);
    return _mm256_and_si256(
        _mm256_add_epi16(shapes, _mm256_set1_epi16((short)((8 - least) * 0x1111))), across);
}

static inline __m256i count_crossing(__m512i around, enum inarow_shape least)
{
    const __m256i behind = crossing_from(_mm512_castsi512_si256(around), least);
    const __m256i ahead = crossing_from(_mm512_extracti64x4_epi64(around, 1), least);
    return _mm256_popcnt_epi64(_mm256_or_si256(behind, _mm256_srli_epi64(ahead, 1)));
}

static inline __m256i add_digit(__m256i kinds, __m256i digits, int base)
{
    return _mm256_add_epi64(_mm256_mul_epu32(kinds, _mm256_set1_epi64x(base)),
                            _mm256_min_epu64(digits, _mm256_set1_epi64x(base - 1)));
}

static ALWAYS_INLINE int link_point(const struct inarow_board *board, int side, int point,
                                    struct inarow_link *links)
{
    uint32_t open = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        open |=
            (uint32_t)inarow_open_neighbours[side][board->window[point][direction] & WINDOW_MASK]
            << 8 * direction;
    const __m512i around = shapes_around(board, side, point, open);
    const __m256i threes = count_crossing(around, SHAPE_THREE);
    const __m256i twos = _mm256_sub_epi64(count_crossing(around, SHAPE_TWO), threes);

    const __m256i own = _mm256_set1_epi64x(inarow_shapes(board, point, side));
    const __m256i directions = _mm256_setr_epi64x(0, 1, 2, 3);
    const __m256i along = _mm256_and_si256(_mm256_srlv_epi64(own, _mm256_slli_epi64(directions, 2)),
                                           _mm256_set1_epi64x(SHAPE_MASK));
    __m256i kinds = add_digit(_mm256_setzero_si256(), crossing_from(own, SHAPE_FOUR), LINK_FORCES);
    kinds = add_digit(kinds, _mm256_sub_epi64(along, _mm256_set1_epi64x(SHAPE_ONE)), LINK_SHAPES);
    kinds = add_digit(add_digit(kinds, threes, LINK_THREES), twos, LINK_TWOS);

#define FIELD(lanes, name) _mm256_slli_epi64(lanes, 8 * offsetof(struct inarow_link, name))
    const __m256i found = _mm256_set1_epi64x(point) | FIELD(kinds, kind) |
                          FIELD(directions, direction) |
                          FIELD(_mm256_cvtepu8_epi64(_mm_cvtsi32_si128((int)open)), open);
#undef FIELD
    const __m256i forcing = crossing_from(own, SHAPE_THREE);
    const __mmask8 linked =
        _mm256_mask_test_epi64_mask(_mm256_test_epi64_mask(along, along), forcing, forcing);
    _mm256_storeu_si256((__m256i_u *)links, _mm256_maskz_compress_epi64(linked, found));
    return __builtin_popcount(linked);
}

static ALWAYS_INLINE void link_points(const struct inarow_board *restrict board, int side,
                                      const uint16_t *points, int point_count,
                                      struct inarow_links *restrict links)
{
    int count = 0;
    for (int i = 0; i < point_count; i++)
        count += link_point(board, side, points[i], &links->list[count]);
    links->count = count;
}

#endif
