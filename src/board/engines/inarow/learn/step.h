/* The network of network/model.h in floating point, with its gradients. */
#ifndef BOARD_ENGINES_INAROW_LEARN_STEP_H
#define BOARD_ENGINES_INAROW_LEARN_STEP_H

#include <stdalign.h>

#include "base/cpu.h"
#include "board/engines/inarow/network/model.h"

struct gomoku_head {
    MODEL_HEAD_FIELDS(float);
};

union gomoku_head_weights {
    alignas(64) struct gomoku_head head;
    float flat[HEAD_WEIGHTS];
};

/* Weights, or the gradients of the loss by them. */
struct gomoku_net {
    alignas(64) float embedding[EMBEDDINGS][CHANNELS];
    union gomoku_head_weights heads[HEAD_KINDS];
};

/* What is known of an empty point while its windows stay the same. Views are x's, then o's. */
struct gomoku_note {
    alignas(64) float features[2][CHANNELS];
    float by_features[2][CHANNELS]; /* Less the sheet's `by_pool` as it was at first. */
    uint32_t windows[LINE_DIRECTIONS];
    bool open;
};

/* Carries the features from one position of a game to the one before it. A move changes few
 * points, so a point's gradients are gathered, and passed to its embeddings only once it changes.
 * Starts as all zeros. */
struct gomoku_sheet {
    struct gomoku_note notes[LINE_POINTS];
    float pool[2][CHANNELS];
    float by_pool[2][CHANNELS]; /* Summed over the game's steps so far. */
};

struct gomoku_student {
    const struct gomoku_net *weights; /* May change only while the sheet is settled. */
    struct gomoku_net *gradients;     /* Added to. */
    const uint16_t (*embeddings)[2];  /* By window: its embedding in each side's view. */
    struct gomoku_sheet *sheet;
};

struct gomoku_step {
    const struct inarow_state *position;
    const struct inarow_links *links; /* x's, then o's. */
    float target;                     /* The chance that the mover wins, a draw being half. */
    const uint16_t *moves;            /* The candidates. */
    int move_count;
    int played; /* Its index among them, or -1 to learn no ordering. */
};

struct gomoku_guess {
    float chance;
    float played_share; /* Of the odds of all the candidates. */
    bool played_first;
};

/* One source, compiled for each CPU level; they give the same bits. */
struct gomoku_kernels {
    /* Until the sheet is settled, each position must be the last one less some stones. */
    struct gomoku_guess (*step)(const struct gomoku_student *student,
                                const struct gomoku_step *step);

    /* Completes the gradients, and clears the sheet. */
    void (*settle)(const struct gomoku_student *student);
};

extern const struct gomoku_kernels gomoku_kernels_generic;
#if CPU_X86
extern const struct gomoku_kernels gomoku_kernels_avx2;
extern const struct gomoku_kernels gomoku_kernels_avx512;
#endif

const struct gomoku_kernels *gomoku_kernels_for(enum cpu_level level);

#endif
