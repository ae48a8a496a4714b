/* The rules on eight positions at once, one in each lane, without a branch. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_LANES_AVX512_H
#define BOARD_ENGINES_OTHELLO_KERNELS_LANES_AVX512_H

#include "board/engines/othello/kernels/lines.h"

#include <immintrin.h>

enum { LANES = 8 };

/* Truth tables for _mm512_ternarylogic_epi64(a, b, c). */
enum { A_OR_B_AND_C = 0xf8, A_XOR_B_THEN_AND_C = 0x28 };

struct lanes {
    __m512i own, opp;
};

static inline __m512i in_all_lanes(uint64_t bits)
{
    return _mm512_set1_epi64((long long)bits);
}

/* The squares of a set, lowest first, one in each byte. */
static inline __m512i list_squares(uint64_t squares)
{
    const __m512i all = _mm512_setr_epi64(
        0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1f1e1d1c1b1a1918,
        0x2726252423222120, 0x2f2e2d2c2b2a2928, 0x3736353433323130, 0x3f3e3d3c3b3a3938);
    return _mm512_mask_compress_epi8(all, squares, all);
}

/* Adds the flips along one axis. `up` is its ray from bit 0, and `down` that from bit 63. When
 * shifted to a square they wrap round the board, but `through` has no disc in the side columns,
 * so no run follows them there. */
static inline __m512i add_axis_flips(__m512i flips, __m512i own, __m512i through, __m512i squares,
                                     uint64_t up, uint64_t down)
{
    __m512i ray = _mm512_sllv_epi64(in_all_lanes(up), squares);
    __m512i stops = _mm512_andnot_si512(through, ray);
    __m512i reach = _mm512_ternarylogic_epi64(_mm512_sub_epi64(stops, in_all_lanes(1)), stops, ray,
                                              A_XOR_B_THEN_AND_C);
    flips = _mm512_mask_ternarylogic_epi64(flips, _mm512_test_epi64_mask(reach, own), reach,
                                           through, A_OR_B_AND_C);

    ray = _mm512_srlv_epi64(in_all_lanes(down), _mm512_xor_si512(squares, in_all_lanes(63)));
    stops = _mm512_andnot_si512(through, ray);
    reach = _mm512_and_si512(
        _mm512_srav_epi64(in_all_lanes(othello_bit(63)), _mm512_lzcnt_epi64(stops)), ray);
    return _mm512_mask_ternarylogic_epi64(flips, _mm512_test_epi64_mask(reach, own), reach, through,
                                          A_OR_B_AND_C);
}

static inline __m512i lanes_flips(struct lanes lanes, __m512i squares)
{
    __m512i inner = _mm512_and_si512(lanes.opp, in_all_lanes(OTHELLO_INNER_COLUMNS));
    __m512i straight = _mm512_setzero_si512();
    __m512i slanted = _mm512_setzero_si512();
    straight = add_axis_flips(straight, lanes.own, inner, squares, 0xfe, 0x7f00000000000000);
    slanted =
        add_axis_flips(slanted, lanes.own, inner, squares, 0x8040201008040200, 0x0040201008040201);
    straight = add_axis_flips(straight, lanes.own, lanes.opp, squares, 0x0101010101010100,
                              0x0080808080808080);
    slanted =
        add_axis_flips(slanted, lanes.own, inner, squares, 0x0002040810204080, 0x0102040810204000);
    return _mm512_or_si512(straight, slanted);
}

static inline struct lanes lanes_after(struct lanes lanes, __m512i squares, __m512i flips)
{
    __m512i placed = _mm512_sllv_epi64(in_all_lanes(1), squares);
    return (struct lanes){_mm512_xor_si512(lanes.opp, flips),
                          _mm512_or_si512(_mm512_or_si512(lanes.own, placed), flips)};
}

static inline struct lanes lanes_after_pass(struct lanes lanes)
{
    return (struct lanes){lanes.opp, lanes.own};
}

static inline __m512i lanes_grow(__m512i runs, __m512i through, __m512i shifted)
{
    return _mm512_ternarylogic_epi64(runs, through, shifted, A_OR_B_AND_C);
}

static inline __m512i lanes_run_ends(__m512i own, __m512i opp, unsigned step)
{
    __m512i pairs_up = _mm512_and_si512(opp, _mm512_slli_epi64(opp, step));
    __m512i pairs_down = _mm512_srli_epi64(pairs_up, step);
    __m512i up = _mm512_and_si512(opp, _mm512_slli_epi64(own, step));
    __m512i down = _mm512_and_si512(opp, _mm512_srli_epi64(own, step));
    up = lanes_grow(up, opp, _mm512_slli_epi64(up, step));
    down = lanes_grow(down, opp, _mm512_srli_epi64(down, step));
    for (int doubling = 0; doubling < 2; doubling++) {
        up = lanes_grow(up, pairs_up, _mm512_slli_epi64(up, 2 * step));
        down = lanes_grow(down, pairs_down, _mm512_srli_epi64(down, 2 * step));
    }
    return _mm512_or_si512(_mm512_slli_epi64(up, step), _mm512_srli_epi64(down, step));
}

static inline __m512i lanes_moves(struct lanes lanes, uint64_t area)
{
    __m512i inner = _mm512_and_si512(lanes.opp, in_all_lanes(OTHELLO_INNER_COLUMNS));
    __m512i straight = _mm512_or_si512(lanes_run_ends(lanes.own, inner, 1),
                                       lanes_run_ends(lanes.own, lanes.opp, 8));
    __m512i slanted =
        _mm512_or_si512(lanes_run_ends(lanes.own, inner, 9), lanes_run_ends(lanes.own, inner, 7));
    __m512i empty = _mm512_andnot_si512(_mm512_or_si512(lanes.own, lanes.opp), in_all_lanes(area));
    return _mm512_and_si512(_mm512_or_si512(straight, slanted), empty);
}

#endif
