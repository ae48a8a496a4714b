/* The inner loops of network.c, once for each CPU level. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_SIMD_H
#define BOARD_ENGINES_INAROW_NETWORK_SIMD_H

#include "board/engines/inarow/network/network.h"

/* A window's embedding in x's view and then in o's: one cache line. */
struct embedding {
    alignas(64) int8_t features[FEATURES];
};

/* The weights from two neighbouring inputs lie side by side. */
struct matrix {
    alignas(64) int16_t weights[CHANNELS / 2][CHANNELS][2];
};

struct inarow_network_head {
    struct matrix hidden[2];
    struct matrix query[2];
    struct inarow_model_head stored;
    int16_t offset[2][2 * LINE_POINTS]; /* By LINE_POINTS + a point - the earlier move. */
};

struct inarow_network_simd {
    /* Sets `after` to the pool `before` plus all that `move` changed. */
    void (*follow)(const struct embedding *table, const struct inarow_board *board,
                   const struct inarow_undo *move, const uint16_t *before, uint16_t *after);

    /* These are written once, in links_body.h and layers_body.h. */
    void (*find_links)(const struct inarow_board *board, struct inarow_links links[2]);
    int (*score)(const struct inarow_network_head *head, const struct inarow_state *position,
                 struct inarow_network_state *state);
    void (*rate)(const struct embedding *table, const struct inarow_network_head *head,
                 const struct inarow_state *position, const struct inarow_network_state *state,
                 const uint16_t *points, int count, int32_t *ratings);
};

extern const struct inarow_network_simd inarow_network_simd_generic;
#if CPU_X86
extern const struct inarow_network_simd inarow_network_simd_avx2;
extern const struct inarow_network_simd inarow_network_simd_avx512;
#endif

const struct inarow_network_simd *inarow_network_simd_for(enum cpu_level level);

static inline const int8_t *embedding_of(const struct embedding *table, uint32_t window)
{
    return table[window & WINDOW_MASK].features;
}

/* Adds `sign` (1 or -1) times the features of a point with these four windows to a pool. */
void inarow_pool_add_point(const struct embedding *table, const uint32_t *windows, int sign,
                           uint16_t *pool);

#endif
