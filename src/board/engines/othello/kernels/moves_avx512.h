/* Move generation with one axis in each of four lanes. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_MOVES_AVX512_H
#define BOARD_ENGINES_OTHELLO_KERNELS_MOVES_AVX512_H

#include "board/engines/othello/kernels/lines.h"
#include "board/engines/othello/kernels/primitives_body.h"

#include <immintrin.h>

static inline __m256i grow_up(__m256i runs, __m256i through, __m256i steps)
{
    return _mm256_or_si256(runs, _mm256_and_si256(through, _mm256_sllv_epi64(runs, steps)));
}

static inline __m256i grow_down(__m256i runs, __m256i through, __m256i steps)
{
    return _mm256_or_si256(runs, _mm256_and_si256(through, _mm256_srlv_epi64(runs, steps)));
}

static inline uint64_t join_axes(__m256i axes)
{
    __m128i half = _mm_or_si128(_mm256_castsi256_si128(axes), _mm256_extracti128_si256(axes, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half)));
}

static inline uint64_t find_moves(struct othello_position position, uint64_t area)
{
    const long long inner = (long long)OTHELLO_INNER_COLUMNS;
    const __m256i steps = _mm256_setr_epi64x(1, 8, 9, 7);
    const __m256i strides = _mm256_setr_epi64x(2, 16, 18, 14);
    __m256i own = _mm256_set1_epi64x((long long)position.own);
    __m256i opp = _mm256_and_si256(_mm256_set1_epi64x((long long)position.opp),
                                   _mm256_setr_epi64x(inner, -1, inner, inner));
    __m256i pairs_up = _mm256_and_si256(opp, _mm256_sllv_epi64(opp, steps));
    __m256i pairs_down = _mm256_srlv_epi64(pairs_up, steps);

    __m256i up = grow_up(_mm256_and_si256(opp, _mm256_sllv_epi64(own, steps)), opp, steps);
    __m256i down = grow_down(_mm256_and_si256(opp, _mm256_srlv_epi64(own, steps)), opp, steps);
    up = grow_up(grow_up(up, pairs_up, strides), pairs_up, strides);
    down = grow_down(grow_down(down, pairs_down, strides), pairs_down, strides);

    __m256i ends = _mm256_or_si256(_mm256_sllv_epi64(up, steps), _mm256_srlv_epi64(down, steps));
    return join_axes(ends) & othello_empty(position, area);
}

#endif
