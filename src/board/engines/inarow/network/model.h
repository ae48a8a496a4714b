/* The learned weights for five in a row, as they are stored.
 *
 * Each window (window.h) has an embedding for each side's view. An empty point's features are the
 * sum of its four embeddings, cut to between 0 and FEATURE_MAX. The features of all empty points
 * are pooled, and one hidden layer turns the pool and the links (links.h) into a score and a
 * query. A move's rating is the query times its point's features, plus some bonuses. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_MODEL_H
#define BOARD_ENGINES_INAROW_NETWORK_MODEL_H

#include <stdlib.h>

#include "board/engines/inarow/network/links.h"
#include "board/engines/inarow/state.h"
#include "board/engines/inarow/window.h"
#include "board/engines/weights.h"

enum {
    CHANNELS = 32, /* Of one view, and of the hidden layer. */
    FEATURES = 2 * CHANNELS,
    EMBEDDINGS = WINDOW_HALVES * (WINDOW_HALVES + 1) / 2, /* A window and its mirror share one. */
    CONTEXTS = 32,
    OFFSET_REACH = 4,
    OFFSET_KINDS = (OFFSET_REACH + 1) * (OFFSET_REACH + 2) / 2,

    /* Fixed point: the value that stands for 1, and the greatest allowed. */
    FEATURE_ONE = 64,
    EMBEDDING_MAX = 63, /* So that the sum of two fits in a byte. */
    FEATURE_MAX = 127,
    POOL_ONE = 256,
    POOL_MAX = 8191,
    WEIGHT_ONE = 512,
    WEIGHT_MAX = 2047,
    LINK_ONE = 2048,
    HIDDEN_MAX = 8191, /* In the units of weights. */
    QUERY_ONE = 32,
    QUERY_MAX = 127,
    SCORE_ONE = 256,  /* A score is the natural logarithm of the odds of winning. */
    RATING_ONE = 256, /* A rating is the binary logarithm of the odds of being the best move. */
};

/* The fields of a head, for weights of any type. Where one has two parts, the mover's view or
 * latest move comes first. `offset`, `crowd`, `threat` and `near_link` are added to ratings as they
 * are. */
#define MODEL_HEAD_FIELDS(type) \
    type hidden[2][CHANNELS][CHANNELS]; /* [view][input][output] */ \
    type query[2][CHANNELS][CHANNELS];  /* [view][input][output] */ \
    type context[2][CONTEXTS][CHANNELS]; \
    type query_bias[2][CHANNELS]; \
    type score[CHANNELS]; \
    type score_bias; \
    type offset[2][OFFSET_KINDS]; \
    type crowd[CROWD_LEVELS]; \
    type threat[THREAT_COUNT][THREAT_COUNT]; \
    type link[2][LINK_KINDS][CHANNELS]; \
    type near_link[2][LINK_KINDS][LINK_REACH + 1] /* By the distance along it. */

struct inarow_model_head {
    MODEL_HEAD_FIELDS(int16_t);
};

enum { HEAD_WEIGHTS = sizeof(struct inarow_model_head) / sizeof(int16_t) };

enum inarow_model_head_kind { HEAD_PLAIN, HEAD_RENJU_X, HEAD_RENJU_O, HEAD_KINDS };

struct inarow_model {
    int8_t embedding[EMBEDDINGS][CHANNELS]; /* As x sees the window. */
    union {
        struct inarow_model_head head;
        int16_t flat[HEAD_WEIGHTS];
    } heads[HEAD_KINDS];
};

/* In these three, a NULL model stands for the hand-set weights, whose file has no payload. */

/* Checks a payload of any version, and sets `model` to a copy for the caller to free. */
bool inarow_model_read(const struct board_weights *weights, struct inarow_model **model,
                       struct error *err);

/* The model of a file, by board_weights_load(). */
bool inarow_model_load(const struct inarow_model **model, const char *path, struct error *err);

void inarow_model_write(const struct inarow_model *model, struct output *out);

/* The half of a window with x and o exchanged. */
uint32_t inarow_model_swap_half(uint32_t half);

static inline uint32_t inarow_model_embedding_index(uint32_t half, uint32_t other_half)
{
    uint32_t high = MAX(half, other_half);
    return high * (high + 1) / 2 + MIN(half, other_half);
}

/* Renju's two sides play different games, so each has its own head. */
static inline enum inarow_model_head_kind inarow_model_head_for(const struct inarow_state *position)
{
    if (position->board.rules.rule != LINE_RENJU)
        return HEAD_PLAIN;
    return position->side == LINE_X ? HEAD_RENJU_X : HEAD_RENJU_O;
}

/* Which of `context` goes with the threats that `side` has ready. */
static inline int inarow_model_context(const struct inarow_board *board, int side)
{
    int fours = inarow_count(board, side, THREAT_FOUR);
    return MIN(fours, 3) | (inarow_count(board, side, THREAT_DOUBLE_THREE) > 0) << 2 |
           (inarow_count(board, side, THREAT_FOUR_THREE) > 0) << 3 |
           inarow_has(board, side, THREAT_OPEN_FOUR) << 4;
}

/* Which of `offset` goes with a point and an earlier move; 0, which counts for nothing, if far. */
static inline uint8_t inarow_model_offset_kind(int point, int earlier)
{
    static const uint8_t kinds[OFFSET_REACH + 2][OFFSET_REACH + 2] = {
        {0, 1, 3, 6, 10}, {1, 2, 4, 7, 11},     {3, 4, 5, 8, 12},
        {6, 7, 8, 9, 13}, {10, 11, 12, 13, 14},
    };
    int across = abs(inarow_column(point) - inarow_column(earlier));
    int down = abs(inarow_row(point) - inarow_row(earlier));
    return kinds[MIN(across, OFFSET_REACH + 1)][MIN(down, OFFSET_REACH + 1)];
}

#endif
