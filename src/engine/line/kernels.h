/* The inner loops of network.c, once for each CPU level. */
#ifndef ENGINE_LINE_KERNELS_H
#define ENGINE_LINE_KERNELS_H

#include "engine/line/network.h"

/* A window's embedding in x's view and then in o's: one cache line. */
struct embedding {
    alignas(64) int8_t features[FEATURES];
};

/* The weights from two neighbouring inputs lie side by side. */
struct matrix {
    alignas(64) int16_t weights[CHANNELS / 2][CHANNELS][2];
};

struct network_head {
    struct matrix hidden[2];
    struct matrix query[2];
    struct model_head stored;
    int16_t offset[2][2 * LINE_POINTS]; /* By LINE_POINTS + a point - the earlier move. */
};

struct network_kernels {
    /* Sets `after` to the pool `before` plus all that `move` changed. */
    void (*follow)(const struct embedding *table, const struct line_board *board,
                   const struct line_undo *move, const uint16_t *before, uint16_t *after);

    /* These two are written once, in layers.h. */
    int (*score)(const struct network_head *head, const struct line_position *position,
                 struct network_state *state);
    void (*rate)(const struct embedding *table, const struct network_head *head,
                 const struct line_position *position, const struct network_state *state,
                 const uint16_t *points, int count, int32_t *ratings);
};

extern const struct network_kernels network_kernels_generic;
#if CPU_X86
extern const struct network_kernels network_kernels_avx2;
extern const struct network_kernels network_kernels_avx512;
#endif

static inline const int8_t *embedding_of(const struct embedding *table, uint32_t window)
{
    return table[window & WINDOW_MASK].features;
}

/* Adds `sign` (1 or -1) times the features of a point with these four windows to a pool. */
void pool_add_point(const struct embedding *table, const uint32_t *windows, int sign,
                    uint16_t *pool);

#endif
