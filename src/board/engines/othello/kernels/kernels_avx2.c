#include "board/engines/othello/kernels/kernels.h"

#if CPU_X86

#include "board/engines/othello/kernels/ending_body.h"
#include "board/engines/othello/kernels/folded_avx2.h"
#include "board/engines/othello/kernels/network_body.h"
#include "board/engines/othello/kernels/one_by_one_body.h"

static inline __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

enum { NUMBERS_PER_VECTOR = 16, NUMBER_VECTORS = OTHELLO_FEATURES / NUMBERS_PER_VECTOR };

static ALWAYS_INLINE void add_discs(const struct othello_patterns *patterns, uint64_t discs,
                                    __m256i numbers[NUMBER_VECTORS])
{
#pragma GCC unroll 8
    for (int row = 0; row < 8; row++, discs >>= 8) {
        const uint16_t *sums = patterns->row_sum[row][discs & 0xff];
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
    .inputs = find_inputs,
    .correct = correct,
    .solve = solve_ending,
};

#endif
