#include "board/engines/othello/kernels/kernels.h"

#if CPU_X86

#include "board/engines/othello/kernels/ending_body.h"
#include "board/engines/othello/kernels/moves_avx2.h"
#include "board/engines/othello/kernels/one_by_one_body.h"

static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

/* Keeps the lanes of `reach` that end on an own disc. */
static inline __m256i bracketed(__m256i reach, __m256i own)
{
    return _mm256_andnot_si256(
        _mm256_cmpeq_epi64(_mm256_and_si256(reach, own), _mm256_setzero_si256()), reach);
}

/* AVX2 cannot find a lane's highest bit, so this smears each one down its axis. */
static inline __m256i squares_below(__m256i squares)
{
    const __m256i steps = _mm256_setr_epi64x(1, 8, 9, 7);
    const __m256i strides = _mm256_setr_epi64x(2, 16, 18, 14);
    __m256i below =
        _mm256_or_si256(_mm256_srlv_epi64(squares, steps), _mm256_srlv_epi64(squares, strides));
    below = _mm256_or_si256(below, _mm256_srlv_epi64(below, strides));
    return _mm256_or_si256(below, _mm256_srlv_epi64(below, strides));
}

/* As scalar_flips(), with one axis in each lane. */
static inline uint64_t find_flips(struct othello_position position, int square)
{
    __m256i own = _mm256_set1_epi64x((long long)position.own);
    __m256i opp = _mm256_set1_epi64x((long long)position.opp);

    __m256i ray = load(othello_rays[square].up);
    __m256i stops = _mm256_andnot_si256(opp, ray);
    __m256i up = _mm256_and_si256(
        _mm256_xor_si256(_mm256_add_epi64(stops, _mm256_set1_epi64x(-1)), stops), ray);

    ray = load(othello_rays[square].down);
    __m256i down = _mm256_andnot_si256(squares_below(_mm256_andnot_si256(opp, ray)), ray);
    return join_axes(_mm256_or_si256(bracketed(up, own), bracketed(down, own))) & position.opp;
}

enum { NUMBERS_PER_VECTOR = 16, NUMBER_VECTORS = OTHELLO_FEATURES / NUMBERS_PER_VECTOR };

static ALWAYS_INLINE void add_discs(const struct othello_patterns *patterns, uint64_t discs,
                                    __m256i numbers[NUMBER_VECTORS])
{
#pragma GCC unroll 16
    for (int nibble = 0; nibble < 16; nibble++, discs >>= 4) {
        const uint16_t *sums = patterns->nibble_sum[nibble][discs & 15];
#pragma GCC unroll 3
        for (int i = 0; i < NUMBER_VECTORS; i++, sums += NUMBERS_PER_VECTOR)
            numbers[i] = _mm256_add_epi16(numbers[i], load(sums));
    }
}

static inline void store_slots(uint32_t *slots, const uint32_t *first_slots, __m128i numbers)
{
    _mm256_storeu_si256((__m256i *)slots,
                        _mm256_add_epi32(load(first_slots), _mm256_cvtepu16_epi32(numbers)));
}

static inline void find_pattern_slots(const struct othello_patterns *patterns,
                                      struct othello_position position,
                                      uint32_t slots[OTHELLO_FEATURES])
{
    __m256i own[NUMBER_VECTORS] = {{0}}, opp[NUMBER_VECTORS] = {{0}};
    add_discs(patterns, position.own, own);
    add_discs(patterns, position.opp, opp);
#pragma GCC unroll 3
    for (int i = 0, at = 0; i < NUMBER_VECTORS; i++, at += NUMBERS_PER_VECTOR) {
        __m256i numbers = _mm256_add_epi16(own[i], _mm256_slli_epi16(opp[i], 1));
        store_slots(&slots[at], &patterns->first_slot[at], _mm256_castsi256_si128(numbers));
        store_slots(&slots[at + 8], &patterns->first_slot[at + 8],
                    _mm256_extracti128_si256(numbers, 1));
    }
}

const struct othello_kernels othello_kernels_avx2 = {
    .moves = find_moves,
    .flips = find_flips,
    .expand = expand,
    .stable = find_stable,
    .features = find_features,
    .evaluate = evaluate,
    .solve = solve_ending,
};

#endif
