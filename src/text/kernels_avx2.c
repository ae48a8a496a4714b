#include "base/cpu.h"
#include "text/kernels.h"

#if CPU_X86
#include <immintrin.h>

static __m256i load(const char *text)
{
    return _mm256_loadu_si256((const void *)text);
}

static __m256i load_table(const uint8_t *table)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
}

static uint64_t top_bits(__m256i first, __m256i second)
{
    return (uint32_t)_mm256_movemask_epi8(first) | (uint64_t)(uint32_t)_mm256_movemask_epi8(second)
                                                       << 32;
}

/* The low nibble picks a row of the table and the high one a bit of it. A byte above 127 picks
 * no row. */
static __m256i members(__m256i table, __m256i bytes)
{
    const __m256i bit_of_nibble = _mm256_set1_epi64x((long long)0x8040201008040201U);
    __m256i nibbles = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15));
    __m256i bits = _mm256_shuffle_epi8(bit_of_nibble, nibbles);

    return _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_shuffle_epi8(table, bytes), bits), bits);
}

static void classify(const struct ascii_sets *sets, const char *text, size_t blocks,
                     struct block_masks *masks)
{
    __m256i start = load_table(sets->by_nibble[SET_START]);
    __m256i rest = load_table(sets->by_nibble[SET_REST]);
    __m256i special = load_table(sets->by_nibble[SET_SPECIAL]);

    for (size_t block = 0; block < blocks; block++, text += BLOCK_SIZE) {
        __m256i first = load(text);
        __m256i second = load(text + sizeof first);
        masks[block].in[SET_START] = top_bits(members(start, first), members(start, second));
        masks[block].in[SET_REST] = top_bits(members(rest, first), members(rest, second));
        masks[block].in[SET_SPECIAL] = top_bits(members(special, first), members(special, second));
        masks[block].high = top_bits(first, second);
    }
}

/* Writing more than is needed costs less than a loop whose length cannot be predicted. */
static size_t positions(const uint64_t *masks, size_t blocks, uint32_t base, uint32_t *out)
{
    size_t count = 0;

    for (size_t block = 0; block < blocks; block++, base += BLOCK_SIZE) {
        uint64_t mask = masks[block];
        uint32_t *next = out + count;
        count += (size_t)_mm_popcnt_u64(mask);
        do {
#pragma GCC unroll 16
            for (unsigned i = 0; i < POSITIONS_SLACK; i++) {
                *next++ = base + (uint32_t)_tzcnt_u64(mask);
                mask = _blsr_u64(mask);
            }
        } while (mask != 0);
    }
    return count;
}

static size_t count_newlines(const char *text, size_t len)
{
    const __m256i newline = _mm256_set1_epi8('\n');
    size_t count = 0;

    for (; len >= BLOCK_SIZE; len -= BLOCK_SIZE, text += BLOCK_SIZE) {
        __m256i first = _mm256_cmpeq_epi8(load(text), newline);
        __m256i second = _mm256_cmpeq_epi8(load(text + sizeof first), newline);
        count += (size_t)_mm_popcnt_u64(top_bits(first, second));
    }
    return count + kernels_generic.count_newlines(text, len);
}

static void short_keys(struct key_group *group, const struct key_hashing *hashing,
                       const struct batch *batch, size_t first, size_t count)
{
    make_keys(group, 1, hashing, batch, NULL, first, count);
}

const struct kernels kernels_avx2 = {classify, positions, count_newlines, short_keys};
#endif
