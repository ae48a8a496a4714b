/* The kernels that run the network. Part of each kernels_*.c: the compiler turns the loops over
 * channels into vector code. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_NETWORK_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_NETWORK_BODY_H

#include <string.h>

#include "base/util.h"
#include "board/engines/othello/kernels/primitives_body.h"

/* Exchanges the bits in `low` with those `distance` above them. */
static inline uint64_t exchange_bits(uint64_t bits, uint64_t low, int distance)
{
    uint64_t differing = (bits ^ bits >> distance) & low;
    return bits ^ differing ^ differing << distance;
}

static inline uint64_t mirrored(uint64_t squares)
{
    squares = exchange_bits(squares, UINT64_C(0x5555555555555555), 1);
    squares = exchange_bits(squares, UINT64_C(0x3333333333333333), 2);
    return exchange_bits(squares, UINT64_C(0x0f0f0f0f0f0f0f0f), 4);
}

static inline uint64_t transposed(uint64_t squares)
{
    squares = exchange_bits(squares, UINT64_C(0x00000000f0f0f0f0), 28);
    squares = exchange_bits(squares, UINT64_C(0x0000cccc0000cccc), 14);
    return exchange_bits(squares, UINT64_C(0x00aa00aa00aa00aa), 7);
}

/* A set of moves as each image sees it. Images that differ only by turning upside down share one.
 */
struct move_images {
    uint8_t rows[OTHELLO_SYMMETRIES / 2][8];
};

static inline struct move_images move_images_of(uint64_t moves)
{
    const uint64_t columns = transposed(moves);
    const uint64_t images[] = {moves, mirrored(moves), columns, mirrored(columns)};
    struct move_images all;
    memcpy(all.rows, images, sizeof all.rows);
    return all;
}

/* `input` counts from the first that reads moves. */
static inline int move_embedding(const struct move_images sides[2], int input, int symmetry)
{
    int row = input % OTHELLO_MOVE_ROWS;
    const uint8_t *rows = sides[input / OTHELLO_MOVE_ROWS].rows[symmetry / 4 * 2 + symmetry % 2];
    return OTHELLO_DISC_EMBEDDINGS + input * 256 + rows[symmetry & 2 ? 7 - row : row];
}

enum { DISC_NUMBERS = OTHELLO_DISC_INPUTS * OTHELLO_SYMMETRIES };

static ALWAYS_INLINE void find_disc_embeddings(struct othello_position position,
                                               uint16_t *restrict numbers)
{
    const struct othello_disc_inputs *inputs = &othello_disc_inputs;
#pragma GCC unroll 4
    for (int i = 0; i < DISC_NUMBERS; i++) {
        uint16_t own = inputs->first[i], opp = 0;
#pragma GCC unroll 8
        for (int row = 0; row < 8; row++) {
            own = (uint16_t)(own + inputs->row_sum[row][position.own >> 8 * row & 0xff][i]);
            opp = (uint16_t)(opp + inputs->row_sum[row][position.opp >> 8 * row & 0xff][i]);
        }
        numbers[i] = (uint16_t)(own + 2 * opp);
    }
}

static void find_inputs(struct othello_position position, uint64_t moves,
                        struct othello_inputs *inputs)
{
    const struct move_images sides[2] = {
        move_images_of(moves),
        move_images_of(find_moves(othello_after_pass(position), UINT64_MAX))};
    uint16_t discs[DISC_NUMBERS];
    find_disc_embeddings(position, discs);
    memcpy(inputs->picked, discs, sizeof discs);
#pragma GCC unroll 8
    for (int input = 0; input < 2 * OTHELLO_MOVE_ROWS; input++)
#pragma GCC unroll 8
        for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++)
            inputs->picked[OTHELLO_DISC_INPUTS + input][symmetry] =
                (uint16_t)move_embedding(sides, input, symmetry);
}

static inline int16_t cut(int16_t value, int16_t most)
{
    value = (int16_t)MAX(value, 0);
    return (int16_t)MIN(value, most);
}

static inline int16_t product(int16_t a, int16_t b)
{
    return (int16_t)(a * b >> 16);
}

static ALWAYS_INLINE void pool_images(const struct othello_network *network,
                                      const struct othello_head *head,
                                      struct othello_position position, uint64_t moves,
                                      int16_t *restrict pool)
{
    const struct move_images sides[2] = {
        move_images_of(moves),
        move_images_of(find_moves(othello_after_pass(position), UINT64_MAX))};
    uint16_t discs[DISC_NUMBERS];
    find_disc_embeddings(position, discs);

#pragma GCC unroll 8
    for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++) {
        for (int i = 0; i < OTHELLO_CHANNELS; i++) {
            int16_t sum = head->feature_bias[i];
#pragma GCC unroll 8
            for (int input = 0; input < OTHELLO_DISC_INPUTS; input++)
                sum =
                    (int16_t)(sum +
                              network->embeddings[discs[input * OTHELLO_SYMMETRIES + symmetry]][i]);
#pragma GCC unroll 8
            for (int input = 0; input < 2 * OTHELLO_MOVE_ROWS; input++)
                sum =
                    (int16_t)(sum + network->embeddings[move_embedding(sides, input, symmetry)][i]);
            pool[i] = (int16_t)(pool[i] + cut(sum, OTHELLO_FEATURE_TOP * OTHELLO_FEATURE_ONE - 1));
        }
    }
    for (int i = 0; i < OTHELLO_CHANNELS; i++)
        pool[i] =
            (int16_t)(pool[i] * (OTHELLO_FACTOR_ONE / OTHELLO_FEATURE_ONE / OTHELLO_POOL_DIVISOR));
}

static int correct(const struct othello_network *network, struct othello_position position,
                   uint64_t moves, int standing)
{
    const struct othello_head *head = &network->heads[othello_head_for(position)];
    int16_t pool[OTHELLO_CHANNELS] = {0};
    pool_images(network, head, position, moves, pool);

    int16_t total = 0;
    for (int i = 0; i < OTHELLO_CHANNELS; i++) {
        int16_t sum = head->hidden_bias[i];
#pragma GCC unroll 16
        for (int in = 0; in < OTHELLO_CHANNELS; in++)
            sum = (int16_t)(sum + product(pool[in], head->hidden[in][i]));
        int16_t hidden = (int16_t)(cut(sum, OTHELLO_HIDDEN_TOP * OTHELLO_PRODUCT_ONE - 1) *
                                   (OTHELLO_FACTOR_ONE / OTHELLO_PRODUCT_ONE));
        total = (int16_t)(total + product(pool[i], head->from_pool[i]) +
                          product(hidden, head->from_hidden[i]));
    }
    int score = standing + standing * head->from_patterns / OTHELLO_FACTOR_ONE +
                (total + head->bias) / (OTHELLO_PRODUCT_ONE / OTHELLO_OUTPUT_ONE);
    const int most = OTHELLO_SCORE_MAX - OTHELLO_DISC;
    return MAX(MIN(score, most), -most);
}

#endif
