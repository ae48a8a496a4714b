#include "board/engines/inarow/network/simd.h"

#if CPU_X86
#include <immintrin.h>

#include "board/engines/inarow/network/layers_body.h"
#include "board/engines/inarow/network/links_scalar_body.h"

/* One vector holds one side's view. */
static inline __m256i load(const struct embedding *table, uint32_t window, int view)
{
    return ((const __m256i *)embedding_of(table, window))[view];
}

/* Two embeddings cannot overflow a byte, and the last sum saturates at FEATURE_MAX. */
static inline __m256i activate(__m256i first, __m256i second, __m256i other_two)
{
    __m256i sum = _mm256_adds_epi8(_mm256_add_epi8(first, second), other_two);
    return _mm256_max_epi8(sum, _mm256_setzero_si256());
}

static inline __m256i features(const struct embedding *table, const uint32_t *windows, int view)
{
    return activate(load(table, windows[0], view), load(table, windows[1], view),
                    _mm256_add_epi8(load(table, windows[2], view), load(table, windows[3], view)));
}

static inline __m256i difference(const struct embedding *table, const uint32_t *windows,
                                 const struct inarow_change *change, int view)
{
    unsigned changed = change->direction;
    __m256i second = load(table, windows[changed ^ 1], view);
    __m256i other_two = _mm256_add_epi8(load(table, windows[changed ^ 2], view),
                                        load(table, windows[changed ^ 3], view));
    return _mm256_sub_epi8(activate(load(table, windows[changed], view), second, other_two),
                           activate(load(table, change->window, view), second, other_two));
}

static inline void add_widened(__m256i pool[2], __m256i bytes)
{
    pool[0] = _mm256_add_epi16(pool[0], _mm256_cvtepi8_epi16(_mm256_castsi256_si128(bytes)));
    pool[1] = _mm256_add_epi16(pool[1], _mm256_cvtepi8_epi16(_mm256_extracti128_si256(bytes, 1)));
}

static void follow(const struct embedding *table, const struct inarow_board *board,
                   const struct inarow_undo *move, const uint16_t *before, uint16_t *after)
{
    const __m256i_u *from = (const __m256i_u *)before;
    __m256i x_pool[2] = {from[0], from[1]};
    __m256i o_pool[2] = {from[2], from[3]};
    const uint32_t *taken = board->window[move->point];
    add_widened(x_pool, _mm256_sub_epi8(_mm256_setzero_si256(), features(table, taken, LINE_X)));
    add_widened(o_pool, _mm256_sub_epi8(_mm256_setzero_si256(), features(table, taken, LINE_O)));

    for (int i = 0; i < move->count; i++) {
        const struct inarow_change *change = &move->changes[i];
        add_widened(x_pool, difference(table, board->window[change->point], change, LINE_X));
        add_widened(o_pool, difference(table, board->window[change->point], change, LINE_O));
    }
    __m256i_u *to = (__m256i_u *)after;
    to[0] = x_pool[0];
    to[1] = x_pool[1];
    to[2] = o_pool[0];
    to[3] = o_pool[1];
}

static inline void multiply(const int16_t *restrict inputs, const struct matrix *restrict matrix,
                            int32_t *restrict sums)
{
    __m256i_u *out = (__m256i_u *)sums;
    __m256i part[4] = {out[0], out[1], out[2], out[3]};
    for (int pair = 0; pair < CHANNELS / 2; pair++, inputs += 2) {
        __m256i both = _mm256_broadcastd_epi32(_mm_loadu_si32(inputs));
        const __m256i *weights = (const __m256i *)matrix->weights[pair];
        part[0] = _mm256_add_epi32(part[0], _mm256_madd_epi16(both, weights[0]));
        part[1] = _mm256_add_epi32(part[1], _mm256_madd_epi16(both, weights[1]));
        part[2] = _mm256_add_epi32(part[2], _mm256_madd_epi16(both, weights[2]));
        part[3] = _mm256_add_epi32(part[3], _mm256_madd_epi16(both, weights[3]));
    }
    for (int i = 0; i < 4; i++)
        out[i] = part[i];
}

static inline __m256i products_by_lane(const struct embedding *table, const uint32_t *windows,
                                       const int8_t *query, int view)
{
    __m256i wanted = ((const __m256i_u *)query)[view];
    __m256i pairs = _mm256_maddubs_epi16(features(table, windows, view), wanted);
    return _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
}

static inline int32_t match(const struct embedding *table, const uint32_t *windows,
                            const int8_t *query)
{
    __m256i eight = _mm256_add_epi32(products_by_lane(table, windows, query, LINE_X),
                                     products_by_lane(table, windows, query, LINE_O));
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

static inline uint64_t find_forcing(const uint8_t *threats)
{
    const __m256i_u *halves = (const __m256i_u *)threats;
    const __m256i below = _mm256_set1_epi8(THREAT_THREE - 1);
    const uint32_t low = (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(halves[0], below));
    const uint32_t high = (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(halves[1], below));
    return (uint64_t)high << 32 | low;
}

const struct inarow_network_simd inarow_network_simd_avx2 = {follow, find_links, score, rate};
#endif
