/* A small network that corrects the sum of the patterns on 8x8, for what no one pattern can see:
 * how they combine, and where each side can move.
 *
 * It looks at the board in each of its eight images. In an image, each input picks an embedding;
 * their sum, cut to between 0 and 2, is that image's features. The features of all images are
 * pooled, so every image of a position gets one score. The head of the game's stage then turns the
 * pool into the correction, through one hidden layer. */
#ifndef BOARD_ENGINES_OTHELLO_NETWORK_H
#define BOARD_ENGINES_OTHELLO_NETWORK_H

#include <stdalign.h>

#include "board/engines/othello/bitboards.h"

enum {
    OTHELLO_CHANNELS = 16,
    /* The inputs of an image: patterns of discs, then each side's moves in the nearer rows. */
    OTHELLO_DISC_INPUTS = 8,
    OTHELLO_MOVE_ROWS = 4,
    OTHELLO_INPUTS = OTHELLO_DISC_INPUTS + 2 * OTHELLO_MOVE_ROWS,
    OTHELLO_DISC_EMBEDDINGS = 19683 + 6 * 6561 + 2187,
    OTHELLO_EMBEDDINGS = OTHELLO_DISC_EMBEDDINGS + 2 * OTHELLO_MOVE_ROWS * 256,
    OTHELLO_HEAD_PLIES = 6,
    OTHELLO_HEADS = 10,
    OTHELLO_NETWORK_LEAST_EMPTIES = 6, /* With fewer, the patterns stand alone. */

    /* Fixed point: the value that stands for 1. */
    OTHELLO_FEATURE_ONE = 512,
    OTHELLO_FACTOR_ONE = 8192,  /* On both sides of a product. */
    OTHELLO_PRODUCT_ONE = 1024, /* The upper half of such a product. */
    OTHELLO_OUTPUT_ONE = 16 * OTHELLO_DISC,

    OTHELLO_FEATURE_TOP = 2,
    OTHELLO_HIDDEN_TOP = 4,
    OTHELLO_POOL_DIVISOR = 4,
};

/* The fields of a head, for weights of any type. */
#define OTHELLO_HEAD_FIELDS(type) \
    type feature_bias[OTHELLO_CHANNELS]; \
    type hidden[OTHELLO_CHANNELS][OTHELLO_CHANNELS]; /* [input][output] */ \
    type hidden_bias[OTHELLO_CHANNELS]; \
    type from_pool[OTHELLO_CHANNELS]; \
    type from_hidden[OTHELLO_CHANNELS]; \
    type from_patterns; \
    type bias

/* As it is stored. Sums wrap, so any bytes are safe to use. */
struct othello_network {
    int16_t embeddings[OTHELLO_EMBEDDINGS][OTHELLO_CHANNELS];
    struct othello_head {
        OTHELLO_HEAD_FIELDS(int16_t);
    } heads[OTHELLO_HEADS];
};

/* The embeddings that a position picks. */
struct othello_inputs {
    uint16_t picked[OTHELLO_INPUTS][OTHELLO_SYMMETRIES];
};

/* Finds the embeddings that discs pick, for all images at once. */
struct othello_disc_inputs {
    alignas(64) uint16_t first[OTHELLO_DISC_INPUTS * OTHELLO_SYMMETRIES];
    /* What own discs in each row add. Opposing ones add twice that. */
    uint16_t row_sum[8][256][OTHELLO_DISC_INPUTS * OTHELLO_SYMMETRIES];
};

extern const struct othello_disc_inputs othello_disc_inputs;

/* The board must not be full. */
static inline int othello_head_for(struct othello_position position)
{
    int head = (othello_count(othello_empty(position, UINT64_MAX)) - 1) / OTHELLO_HEAD_PLIES;
    return head < OTHELLO_HEADS ? head : OTHELLO_HEADS - 1;
}

#endif
