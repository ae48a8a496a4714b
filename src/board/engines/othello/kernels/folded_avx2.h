/* Moves and flips on a folded board: one half of a vector holds it as it is, and the other upside
 * down. One shift or carry then follows columns and diagonals both ways, with no shifts that differ
 * by lane, which are slow on some CPUs. Rows are left to the scalar units, which would be idle. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_FOLDED_AVX2_H
#define BOARD_ENGINES_OTHELLO_KERNELS_FOLDED_AVX2_H

#include "base/util.h"
#include "board/engines/othello/kernels/primitives_body.h"
#include "board/engines/othello/kernels/scalar_body.h"

#include <immintrin.h>

static inline __m128i fold(uint64_t squares)
{
    return _mm_shuffle_epi8(_mm_cvtsi64_si128((long long)squares),
                            _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0));
}

/* The squares of either half. */
static inline uint64_t unfold(__m128i folded)
{
    const __m128i upright = _mm_shuffle_epi8(folded, _mm_set1_epi64x(0x08090a0b0c0d0e0f));
    return (uint64_t)_mm_cvtsi128_si64(_mm_or_si128(folded, upright));
}

static ALWAYS_INLINE __m128i grow(__m128i runs, __m128i through, int step)
{
    return _mm_or_si128(runs, _mm_and_si128(through, _mm_slli_epi64(runs, step)));
}

/* The squares just above each run of `opp` that starts beside an own disc. */
static ALWAYS_INLINE __m128i folded_run_ends(__m128i own, __m128i opp, int step)
{
    const __m128i pairs = _mm_and_si128(opp, _mm_slli_epi64(opp, step));
    const __m128i runs = grow(_mm_and_si128(opp, _mm_slli_epi64(own, step)), opp, step);
    return _mm_slli_epi64(grow(grow(runs, pairs, 2 * step), pairs, 2 * step), step);
}

/* The same along rows, among some squares that hold discs. Upwards, a carry runs through them. */
static inline uint64_t row_run_ends(uint64_t own, uint64_t inner)
{
    const uint64_t pairs = inner & inner >> 1;
    uint64_t down = inner & own >> 1;
    down |= inner & down >> 1;
    down |= pairs & down >> 2;
    down |= pairs & down >> 2;
    return down >> 1 | (inner + (inner & own << 1));
}

static inline uint64_t find_moves(struct othello_position position, uint64_t area)
{
    const __m128i own = fold(position.own), opp = fold(position.opp);
    const __m128i inner = _mm_and_si128(opp, _mm_set1_epi64x((long long)OTHELLO_INNER_COLUMNS));
    const __m128i slanted =
        _mm_or_si128(folded_run_ends(own, inner, 7), folded_run_ends(own, inner, 9));
    const uint64_t ends = unfold(_mm_or_si128(slanted, folded_run_ends(own, opp, 8))) |
                          row_run_ends(position.own, position.opp & OTHELLO_INNER_COLUMNS);
    return ends & othello_empty(position, area);
}

/* As bracket_up(). */
static inline __m128i folded_bracket(__m128i own, __m128i opp, __m128i ray)
{
    const __m128i stops = _mm_andnot_si128(opp, ray);
    const __m128i below = _mm_add_epi64(stops, _mm_set1_epi64x(-1));
    const __m128i reach = _mm_and_si128(_mm_xor_si128(stops, below), ray);
    return _mm_andnot_si128(_mm_cmpeq_epi64(_mm_and_si128(reach, own), _mm_setzero_si128()), reach);
}

static inline uint64_t find_flips(struct othello_position position, int square)
{
    const struct othello_folded_rays *rays = &othello_folded_rays[square];
    const __m128i own = fold(position.own), opp = fold(position.opp);
    __m128i brackets = _mm_setzero_si128();
#pragma GCC unroll 3
    for (int axis = 1; axis < OTHELLO_AXES; axis++)
        brackets = _mm_or_si128(
            brackets, folded_bracket(own, opp, _mm_load_si128((const __m128i *)rays->along[axis])));
    return position.opp & (unfold(brackets) | bracket_up(position, rays->along[0][0]) |
                           bracket_down(position, rays->along[0][1]));
}

#endif
