#include "board/engines/inarow/network/simd.h"

#include <string.h>

#include "board/engines/inarow/network/layers_body.h"
#include "board/engines/inarow/network/links_scalar_body.h"

static inline void point_features(const struct embedding *table, const uint32_t *windows,
                                  int16_t *restrict features)
{
    const int8_t *a = embedding_of(table, windows[0]);
    const int8_t *b = embedding_of(table, windows[1]);
    const int8_t *c = embedding_of(table, windows[2]);
    const int8_t *d = embedding_of(table, windows[3]);
    for (int i = 0; i < FEATURES; i++) {
        int16_t sum = (int16_t)((int8_t)(a[i] + b[i]) + (int8_t)(c[i] + d[i]));
        sum = (int16_t)MAX(sum, 0);
        features[i] = (int16_t)MIN(sum, FEATURE_MAX);
    }
}

void inarow_pool_add_point(const struct embedding *table, const uint32_t *windows, int sign,
                           uint16_t *pool)
{
    int16_t features[FEATURES];
    point_features(table, windows, features);
    for (int i = 0; i < FEATURES; i++)
        pool[i] = (uint16_t)(pool[i] + sign * features[i]);
}

static void follow(const struct embedding *table, const struct inarow_board *board,
                   const struct inarow_undo *move, const uint16_t *before, uint16_t *after)
{
    memcpy(after, before, FEATURES * sizeof *after);
    inarow_pool_add_point(table, board->window[move->point], -1, after);
    for (int i = 0; i < move->count; i++) {
        const struct inarow_change *change = &move->changes[i];
        uint32_t windows[LINE_DIRECTIONS];
        memcpy(windows, board->window[change->point], sizeof windows);
        inarow_pool_add_point(table, windows, 1, after);
        windows[change->direction] = change->window;
        inarow_pool_add_point(table, windows, -1, after);
    }
}

static inline void multiply(const int16_t *restrict inputs, const struct matrix *restrict matrix,
                            int32_t *restrict sums)
{
    for (int pair = 0; pair < CHANNELS / 2; pair++, inputs += 2)
        for (int i = 0; i < CHANNELS; i++)
            sums[i] +=
                inputs[0] * matrix->weights[pair][i][0] + inputs[1] * matrix->weights[pair][i][1];
}

static inline int32_t match(const struct embedding *table, const uint32_t *windows,
                            const int8_t *query)
{
    int16_t features[FEATURES];
    point_features(table, windows, features);
    int32_t product = 0;
    for (int i = 0; i < FEATURES; i++)
        product += features[i] * query[i];
    return product;
}

static inline uint64_t find_forcing(const uint8_t *threats)
{
    uint64_t found = 0;
    for (int first = 0; first < 64; first += 8) {
        const uint64_t tops = inarow_threats_from(threats + first, THREAT_THREE);
        found |= tops * UINT64_C(0x0002040810204081) >> 56 << first;
    }
    return found;
}

const struct inarow_network_simd inarow_network_simd_generic = {follow, find_links, score, rate};

const struct inarow_network_simd *inarow_network_simd_for(enum cpu_level level)
{
    static const struct inarow_network_simd *const by_level[] = {
        [CPU_GENERIC] = &inarow_network_simd_generic,
#if CPU_X86
        [CPU_AVX2] = &inarow_network_simd_avx2,
        [CPU_AVX512] = &inarow_network_simd_avx512,
#endif
    };
    return by_level[level];
}
