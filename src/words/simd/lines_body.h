/* The kernels that are the same for each CPU but for how a block becomes a mask. The including file
 * first defines high_bytes(block), and equal_bytes(block, byte, set_bits), which sets those bits
 * in each byte of the block before it compares. */
#ifndef WORDS_SIMD_LINES_BODY_H
#define WORDS_SIMD_LINES_BODY_H

#include "words/simd/simd.h"

static ALWAYS_INLINE size_t find_among(const struct word_needles *needles, size_t count,
                                       const char *text, size_t len)
{
    const uint64_t high_wanted = needles->or_beyond_ascii ? UINT64_MAX : 0;

    for (size_t at = 0; at < len; at += BLOCK_SIZE) {
        uint64_t found = high_bytes(text + at) & high_wanted;

        for (const struct word_needle *needle = needles->items; needle < needles->items + count;
             needle++)
            found |= equal_bytes(text + at, needle->first, NEEDLE_CASE_BIT) &
                     equal_bytes(text + at + needle->distance, needle->last, NEEDLE_CASE_BIT);
        if (found != 0)
            return MIN(at + (size_t)__builtin_ctzll(found), len);
    }
    return len;
}

/* A single needle, the usual case, stays in registers. */
static size_t find_needle(const struct word_needles *needles, const char *text, size_t len)
{
    return needles->count == 1 ? find_among(needles, 1, text, len)
                               : find_among(needles, needles->count, text, len);
}

static void number_lines(const char *text, size_t from, const uint32_t *offsets, size_t count,
                         uint32_t *newlines)
{
    enum { BLOCKS = 128 };
    uint64_t masks[BLOCKS];
    uint32_t before[BLOCKS], total = 0;

    for (size_t i = 0; i < count; from += (size_t)BLOCKS * BLOCK_SIZE) {
        const size_t blocks = MIN((offsets[count - 1] - from) / BLOCK_SIZE + 1, BLOCKS);

        for (size_t block = 0; block < blocks; block++) {
            masks[block] = equal_bytes(text + from + block * BLOCK_SIZE, '\n', 0);
            before[block] = total;
            total += (uint32_t)__builtin_popcountll(masks[block]);
        }
        for (size_t at; i < count && (at = offsets[i] - from) < blocks * BLOCK_SIZE; i++) {
            const uint64_t earlier =
                masks[at / BLOCK_SIZE] & ((UINT64_C(1) << at % BLOCK_SIZE) - 1);
            newlines[i] = before[at / BLOCK_SIZE] + (uint32_t)__builtin_popcountll(earlier);
        }
    }
}

#endif
