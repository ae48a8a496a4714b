/* The evaluation is a sum of weights, one for each feature of a position (Buro, "From Simple
 * Features to Sophisticated Evaluation Functions"). A feature picks a slot in the table of the
 * game's stage. Most features are patterns: a few squares read as a number in base 3, with 0 for
 * empty, 1 for own and 2 for opposing. The last two count each side's moves. */
#ifndef BOARD_ENGINES_OTHELLO_PATTERNS_H
#define BOARD_ENGINES_OTHELLO_PATTERNS_H

#include "board/engines/othello/network.h"

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

enum {
    OTHELLO_PATTERNS = 46,
    OTHELLO_FEATURES = OTHELLO_PATTERNS + 2,
    OTHELLO_PATTERN_SQUARES = 10, /* At most. */
    OTHELLO_SHAPES = 12,          /* At most. */
    OTHELLO_STAGE_PLIES = 4,
    OTHELLO_MOBILITY_SLOTS = 32, /* For each side at each ply. More moves share the last. */
    OTHELLO_QUADS = 3,           /* The groups of four squares that hold a pattern. */
};

/* Patterns that are images of each other have one shape, and share its slots. */
struct othello_shape {
    uint32_t first_slot;
    uint8_t length;
    /* Where each digit goes under the symmetry, if any, that maps the shape onto itself. */
    uint8_t mirror[OTHELLO_PATTERN_SQUARES];
};

/* The patterns of one size of board, in the forms that the kernels read. */
struct othello_patterns {
    /* Digits 4q to 4q + 3 of each pattern: their squares, and 1, 3, 9, 27, or 0 past its end. */
    alignas(64) uint8_t quad_square[OTHELLO_QUADS][OTHELLO_FEATURES][4];
    uint8_t quad_power[OTHELLO_QUADS][OTHELLO_FEATURES][4];
    uint32_t first_slot[OTHELLO_FEATURES];
    /* What own discs in each row add to each pattern's number. Opposing ones add twice that. */
    uint16_t row_sum[8][256][OTHELLO_FEATURES];
    struct othello_shape shapes[OTHELLO_SHAPES];
    int shape_count;
    int stages;
    uint32_t slots; /* In one stage. */
};

/* NULL for the 4x4 board, which is solved outright. */
const struct othello_patterns *othello_patterns_for(int size);

/* The weights for one size of board: `stages` tables of `slots` each, in eighths of a disc. */
struct othello_model {
    const struct othello_patterns *patterns;
    const int8_t *weights;
    const struct othello_network *network; /* May be NULL, and is on any board but 8x8. */
};

static inline size_t othello_weight_count(const struct othello_patterns *patterns)
{
    return (size_t)patterns->stages * patterns->slots;
}

/* Stage 0 has 1 to 4 empty squares. `empties` must not be 0. */
static inline int othello_stage(const struct othello_patterns *patterns, int empties)
{
    int stage = (empties - 1) / OTHELLO_STAGE_PLIES;
    return stage < patterns->stages ? stage : patterns->stages - 1;
}

#endif
