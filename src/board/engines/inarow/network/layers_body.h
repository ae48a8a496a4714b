/* The network's layers above the pool. Each CPU level includes this and defines the two functions
 * below; the compiler turns the other loops over channels into vector code. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_LAYERS_BODY_H
#define BOARD_ENGINES_INAROW_NETWORK_LAYERS_BODY_H

#include <string.h>

#include "board/engines/inarow/network/simd.h"

/* Adds the product of CHANNELS inputs and a matrix to as many sums. */
static inline void multiply(const int16_t *restrict inputs, const struct matrix *restrict matrix,
                            int32_t *restrict sums);

/* The product of the features of a point with these windows and the FEATURES of `query`. */
static inline int32_t match(const struct embedding *table, const uint32_t *windows,
                            const int8_t *query);

static inline void weigh_pool(const struct inarow_network_head *restrict head, int side,
                              const uint16_t *restrict pool, int32_t *restrict sums)
{
    alignas(64) int16_t inputs[2][CHANNELS];
    for (int each = 0; each < 2; each++)
        for (int i = 0; i < CHANNELS; i++)
            inputs[each][i] = (int16_t)MIN(pool[each * CHANNELS + i], POOL_MAX);
    for (int view = 0; view < 2; view++)
        multiply(inputs[view ^ side], &head->hidden[view], sums);
}

/* The sums wrap, so any weights are safe to use. */
static inline void weigh_links(const struct inarow_model_head *restrict stored, int side,
                               const struct inarow_links *restrict both, int16_t *restrict sums)
{
    for (int view = 0; view < 2; view++) {
        const struct inarow_links *links = &both[view ^ side];
        for (int n = 0; n < links->count; n++) {
            const int16_t *weights = stored->link[view][links->list[n].kind];
#pragma GCC unroll 4
            for (int i = 0; i < CHANNELS; i++)
                sums[i] = (int16_t)(sums[i] + weights[i]);
        }
    }
}

static int score(const struct inarow_network_head *restrict head,
                 const struct inarow_state *restrict position,
                 struct inarow_network_state *restrict state)
{
    const struct inarow_model_head *stored = &head->stored;
    alignas(64) int32_t from_pool[CHANNELS] = {0};
    alignas(64) int16_t from_links[CHANNELS] = {0};
    weigh_pool(head, position->side, state->pool, from_pool);
    weigh_links(stored, position->side, state->links, from_links);

    const int16_t *own = stored->context[0][inarow_model_context(&position->board, position->side)];
    const int16_t *other =
        stored->context[1][inarow_model_context(&position->board, !position->side)];
    for (int i = 0; i < CHANNELS; i++) {
        int32_t sum =
            from_pool[i] / POOL_ONE + own[i] + other[i] + from_links[i] / (LINK_ONE / WEIGHT_ONE);
        sum = MAX(sum, 0);
        state->hidden[i] = (int16_t)MIN(sum, HIDDEN_MAX);
    }
    int32_t total = 0;
    for (int i = 0; i < CHANNELS; i++)
        total += state->hidden[i] * stored->score[i];
    return (total + stored->score_bias * WEIGHT_ONE) / (WEIGHT_ONE * WEIGHT_ONE / SCORE_ONE);
}

static inline void make_query(const struct inarow_network_head *restrict head, int view,
                              const int16_t *restrict hidden, int8_t *restrict query)
{
    enum { DIVISOR = WEIGHT_ONE * WEIGHT_ONE / QUERY_ONE };
    alignas(64) int32_t sums[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        sums[i] = head->stored.query_bias[view][i] * WEIGHT_ONE;
    multiply(hidden, &head->query[view], sums);
    for (int i = 0; i < CHANNELS; i++) {
        int32_t sum = (sums[i] + (sums[i] < 0 ? -DIVISOR : DIVISOR) / 2) / DIVISOR;
        sum = MAX(sum, -QUERY_MAX);
        query[i] = (int8_t)MIN(sum, QUERY_MAX);
    }
}

static inline void spread_links(const struct inarow_model_head *restrict stored,
                                const struct inarow_links *restrict links, int view,
                                int16_t *restrict by_point)
{
    for (int n = 0; n < links->count; n++) {
        const struct inarow_link link = links->list[n];
        const int16_t *bonuses = stored->near_link[view][link.kind];
        by_point[link.point] = (int16_t)(by_point[link.point] + bonuses[0]);
#pragma GCC unroll 6
        for (int i = 0; i < LINK_NEIGHBOURS; i++) {
            int16_t *sum = &by_point[inarow_link_neighbour(link, i)];
            *sum = (int16_t)(*sum + (link.open >> i & 1) * bonuses[inarow_link_distance(i)]);
        }
    }
}

static void rate(const struct embedding *table, const struct inarow_network_head *head,
                 const struct inarow_state *position, const struct inarow_network_state *state,
                 const uint16_t *points, int count, int32_t *restrict ratings)
{
    const struct inarow_model_head *stored = &head->stored;
    alignas(64) int8_t query[FEATURES];
    make_query(head, position->side != LINE_X, state->hidden, query);
    make_query(head, position->side != LINE_O, state->hidden, query + CHANNELS);

    int16_t linked[LINE_POINTS];
    memset(linked, 0,
           (size_t)inarow_point(0, position->board.rules.height + LINK_REACH + 1) * sizeof *linked);
    for (int view = 0; view < 2; view++)
        spread_links(stored, &state->links[view ^ position->side], view, linked);

    const uint8_t *own = position->board.threat[position->side];
    const uint8_t *other = position->board.threat[!position->side];
    const int16_t *from_last = &head->offset[0][LINE_POINTS - position->recent[0]];
    const int16_t *from_own = &head->offset[1][LINE_POINTS - position->recent[1]];
    for (int i = 0; i < count; i++) {
        int point = points[i];
        int32_t product = match(table, position->board.window[point], query);
        ratings[i] = product / (FEATURE_ONE * QUERY_ONE / RATING_ONE) + from_last[point] +
                     from_own[point] + stored->crowd[position->crowd[point]] +
                     stored->threat[own[point]][other[point]] + linked[point];
    }
}

#endif
