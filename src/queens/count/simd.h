/* The inner loops of counting. There is one set for each level of CPU, and all give the same
 * counts, though not the same order of states and keys. */
#ifndef QUEENS_COUNT_SIMD_H
#define QUEENS_COUNT_SIMD_H

#include <stddef.h>
#include <stdint.h>

#include "base/cpu.h"

enum {
    /* Kernels read and write whole vectors: every array needs this many spare elements. */
    KERNEL_SLACK = 16,
    KERNEL_BATCH = 512, /* The most states that one call expands. */
    KERNEL_KEY_BITS = 62,
};

/* Boards filled down to one row, as the columns of that row that are still unused and those
 * that are attacked along each kind of diagonal. */
struct states {
    uint32_t *unused;
    uint32_t *rising;  /* Attacks that move to a higher column with each row. */
    uint32_t *falling; /* Attacks that move to a lower one. */
    size_t count;
};

/* How to make a key: `width` bits of each kind of attack, side by side. */
struct key_layout {
    unsigned width;
    unsigned rising_skip, falling_skip; /* Low bits to drop. */
    unsigned rising_at, falling_at;     /* Where the rest goes in the key. */
};

struct queens_simd {
    /* Each state of `from` has a safe square among `row`. Appends to `to` each way to put a queen
     * on one that leaves a safe square among `next_row`. */
    void (*expand)(const struct states *from, uint32_t row, uint32_t next_row, struct states *to);

    /* Gives each state its last queen, on its one unused column, and writes its key. */
    void (*finish)(const struct states *from, const struct key_layout *layout, uint64_t *keys);

    /* Moves the keys that lack `bit` to the front and returns their number. Touches nothing
     * beyond `count` keys, except in `scratch`, which needs room for them all. */
    size_t (*partition)(uint64_t *keys, size_t count, uint64_t bit, uint64_t *scratch);

    /* Counts for each bit how many of `samples` (under 256) evenly spaced keys have it. */
    void (*sample)(const uint64_t *keys, size_t count, size_t samples, uint8_t hits[64]);

    /* Counts the pairs of a pattern and a query that share none of their low `bits` bits.
     * Takes at most `max_patterns` patterns. */
    uint64_t (*match)(const uint64_t *patterns, size_t pattern_count, const uint64_t *queries,
                      size_t query_count, unsigned bits);
    size_t max_patterns;
};

const struct queens_simd *queens_simd_for(enum cpu_level level);

extern const struct queens_simd queens_simd_generic, queens_simd_avx2, queens_simd_avx512;

#endif
