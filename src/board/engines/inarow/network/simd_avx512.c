#include "board/engines/inarow/network/simd.h"

#if CPU_X86
#include <immintrin.h>

#include "board/engines/inarow/network/layers_body.h"
#include "board/engines/inarow/network/links_avx512.h"

static inline __m512i load(const struct embedding *table, uint32_t window)
{
    return _mm512_load_si512(embedding_of(table, window));
}

/* Two embeddings cannot overflow a byte, and the last sum saturates at FEATURE_MAX. */
static inline __m512i activate(__m512i first, __m512i second, __m512i other_two)
{
    __m512i sum = _mm512_adds_epi8(_mm512_add_epi8(first, second), other_two);
    return _mm512_max_epi8(sum, _mm512_setzero_si512());
}

static inline __m512i features(const struct embedding *table, const uint32_t *windows)
{
    return activate(load(table, windows[0]), load(table, windows[1]),
                    _mm512_add_epi8(load(table, windows[2]), load(table, windows[3])));
}

static inline void add_widened(__m512i pool[2], __m512i bytes)
{
    pool[0] = _mm512_add_epi16(pool[0], _mm512_cvtepi8_epi16(_mm512_castsi512_si256(bytes)));
    pool[1] = _mm512_add_epi16(pool[1], _mm512_cvtepi8_epi16(_mm512_extracti64x4_epi64(bytes, 1)));
}

static void follow(const struct embedding *table, const struct inarow_board *board,
                   const struct inarow_undo *move, const uint16_t *before, uint16_t *after)
{
    __m512i pool[2] = {_mm512_loadu_si512(before), _mm512_loadu_si512(before + CHANNELS)};
    __m512i taken = features(table, board->window[move->point]);
    add_widened(pool, _mm512_sub_epi8(_mm512_setzero_si512(), taken));

    for (int i = 0; i < move->count; i++) {
        const struct inarow_change *change = &move->changes[i];
        const uint32_t *windows = board->window[change->point];
        unsigned changed = change->direction;
        __m512i second = load(table, windows[changed ^ 1]);
        __m512i other_two =
            _mm512_add_epi8(load(table, windows[changed ^ 2]), load(table, windows[changed ^ 3]));
        __m512i now = activate(load(table, windows[changed]), second, other_two);
        __m512i then = activate(load(table, change->window), second, other_two);
        add_widened(pool, _mm512_sub_epi8(now, then));
    }
    _mm512_storeu_si512(after, pool[0]);
    _mm512_storeu_si512(after + CHANNELS, pool[1]);
}

static inline void multiply(const int16_t *restrict inputs, const struct matrix *restrict matrix,
                            int32_t *restrict sums)
{
    __m512i low = _mm512_loadu_si512(sums);
    __m512i high = _mm512_loadu_si512(sums + CHANNELS / 2);
    for (int pair = 0; pair < CHANNELS / 2; pair++, inputs += 2) {
        __m512i both = _mm512_broadcastd_epi32(_mm_loadu_si32(inputs));
        const __m512i *weights = (const __m512i *)matrix->weights[pair];
        low = _mm512_add_epi32(low, _mm512_madd_epi16(both, weights[0]));
        high = _mm512_add_epi32(high, _mm512_madd_epi16(both, weights[1]));
    }
    _mm512_storeu_si512(sums, low);
    _mm512_storeu_si512(sums + CHANNELS / 2, high);
}

static inline int32_t match(const struct embedding *table, const uint32_t *windows,
                            const int8_t *query)
{
    __m512i pairs = _mm512_maddubs_epi16(features(table, windows), _mm512_loadu_si512(query));
    return _mm512_reduce_add_epi32(_mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
}

const struct inarow_network_simd inarow_network_simd_avx512 = {follow, find_links, score, rate};
#endif
