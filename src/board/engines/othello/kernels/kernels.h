/* The engine's inner loops, compiled once for each kind of CPU. All give equal results and equal
 * node counts. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_KERNELS_H
#define BOARD_ENGINES_OTHELLO_KERNELS_KERNELS_H

#include "base/cpu.h"
#include "board/engines/othello/bitboards.h"
#include "board/engines/othello/patterns.h"

#include <stdalign.h>
#include <stdint.h>

/* A set of moves and what each leads to, in the order of their squares. */
struct othello_children {
    alignas(64) uint64_t flips[OTHELLO_SQUARES];
    uint64_t replies[OTHELLO_SQUARES]; /* The opponent's moves after it. */
    uint8_t square[OTHELLO_SQUARES];
    uint8_t mobility[OTHELLO_SQUARES]; /* How many replies, with corners counted twice. */
    int count;
};

enum {
    /* The endings that the kernels solve by themselves. */
    OTHELLO_ENDING_LEAST_EMPTIES = 4,
    OTHELLO_ENDING_EMPTIES = 12,
    OTHELLO_ENDING_CACHE_BITS = 14,
};

struct othello_ending_entry {
    struct othello_position position;
    uint32_t generation;
    int8_t lower, upper; /* In discs. */
};

/* What one thread needs to solve endings. */
struct othello_ending {
    uint64_t area;
    int area_squares;
    struct othello_model model; /* Orders moves, if it has weights. */
    uint64_t nodes;
    uint32_t generation; /* Entries of any other count as empty. Never 0. */
    struct othello_ending_entry cache[1 << OTHELLO_ENDING_CACHE_BITS];
};

struct othello_kernels {
    uint64_t (*moves)(struct othello_position position, uint64_t area);
    /* 0 if `square`, which must be empty, is no legal move. */
    uint64_t (*flips)(struct othello_position position, int square);
    /* `moves` must be legal. */
    void (*expand)(struct othello_position position, uint64_t moves, uint64_t area,
                   struct othello_children *children);
    /* Some of the opponent's discs that can never be turned. */
    uint64_t (*stable)(struct othello_position position, uint64_t area);

    /* For these two the board must not be full, and `moves` are all that the mover has. */
    void (*features)(const struct othello_patterns *patterns, struct othello_position position,
                     uint64_t moves, uint64_t area, uint32_t slots[OTHELLO_FEATURES]);
    int (*evaluate)(const struct othello_model *model, struct othello_position position,
                    uint64_t moves, uint64_t area);

    /* The same holds for these two, which are for 8x8. `standing` is what `evaluate` gave. */
    void (*inputs)(struct othello_position position, uint64_t moves, struct othello_inputs *inputs);
    int (*correct)(const struct othello_network *network, struct othello_position position,
                   uint64_t moves, int standing);

    /* A bound on the final margin in discs: a lower one if above `alpha`, else an upper one. */
    int (*solve)(struct othello_ending *ending, struct othello_position position, uint64_t moves,
                 int alpha);
};

const struct othello_kernels *othello_kernels_for(enum cpu_level level);

extern const struct othello_kernels othello_kernels_avx2;
extern const struct othello_kernels othello_kernels_avx512;

#endif
