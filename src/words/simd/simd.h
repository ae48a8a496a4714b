/* The steps of scanning that vector instructions speed up. */
#ifndef WORDS_SIMD_SIMD_H
#define WORDS_SIMD_SIMD_H

#include <stddef.h>
#include <stdint.h>

#include "base/cpu.h"
#include "words/simd/word_key.h"

enum {
    ASCII_COUNT = 128,
    BLOCK_SIZE = 64,     /* bytes, one for each bit of a mask */
    POSITIONS_SLACK = 16 /* how far past its last result positions() may write */
};

enum word_ascii_set { SET_START, SET_REST, SET_SPECIAL, SET_COUNT };

/* The same sets of ASCII bytes in two forms. */
struct word_ascii_sets {
    uint8_t by_byte[256];             /* bit s: the byte is in set s */
    uint8_t by_nibble[SET_COUNT][16]; /* bit h of [s][l]: the byte 16h + l is in set s */
};

/* Bit i stands for byte i of a block. */
struct block_masks {
    uint64_t in[SET_COUNT];
    uint64_t high; /* not ASCII */
};

enum { MAX_NEEDLES = 8, NEEDLE_CASE_BIT = 0x20 };

/* A string is sought by two of its bytes, with NEEDLE_CASE_BIT set in them and in the text. */
struct word_needle {
    char first, last;
    uint8_t distance; /* between the two; less than BLOCK_SIZE */
    const char *text; /* borrowed */
};

/* Starts as {0}. */
struct word_needles {
    struct word_needle items[MAX_NEEDLES];
    size_t count;
    bool or_beyond_ascii; /* Any such byte is found too. */
};

struct word_simd {
    void (*classify)(const struct word_ascii_sets *sets, const char *text, size_t blocks,
                     struct block_masks *masks);

    /* Lists the set bits of consecutive masks, counting from `base`. Returns how many. */
    size_t (*positions)(const uint64_t *masks, size_t blocks, uint32_t base, uint32_t *out);

    size_t (*count_newlines)(const char *text, size_t len);

    /* Counts the newlines between `from` and each of `offsets`, which never decrease. */
    void (*number_lines)(const char *text, size_t from, const uint32_t *offsets, size_t count,
                         uint32_t *newlines);

    /* The first offset at which a needle may start, or `len`. */
    size_t (*find_needle)(const struct word_needles *needles, const char *text, size_t len);

    /* make_keys() with one lane, for consecutive words. */
    void (*short_keys)(struct key_group *group, const struct key_hashing *hashing,
                       const struct batch *batch, size_t first, size_t count);
};

extern const struct word_simd word_simd_generic, word_simd_avx2, word_simd_avx512;

const struct word_simd *word_simd_for(enum cpu_level level);

void word_ascii_sets_add(struct word_ascii_sets *sets, enum word_ascii_set set, unsigned byte);

#endif
