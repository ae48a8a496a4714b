/* The kernels that are the same for every vector width, in the compiler's own vector types.
 * A kernel file defines VECTOR_WORDS, the 64-bit words in a vector, and VECTOR_POPCOUNT if it has
 * a quick way to count the bits of each word, and then includes this. */
#ifndef QUEENS_COUNT_SIMD_BODY_H
#define QUEENS_COUNT_SIMD_BODY_H

#include <string.h>

#include "base/util.h"
#include "queens/count/simd.h"

typedef uint64_t vector __attribute__((vector_size(8 * VECTOR_WORDS)));

enum {
    MAX_PATTERNS = 64 * VECTOR_WORDS,
    CHUNK_BITS = 6,
    CHUNK_VALUES = 1 << CHUNK_BITS,
    MAX_CHUNKS = (KERNEL_KEY_BITS + CHUNK_BITS - 1) / CHUNK_BITS,
};

/* For each value of each chunk of a query, one bit for each pattern that it does not clash with. */
struct match_table {
    vector fits[MAX_CHUNKS][CHUNK_VALUES];
};

static inline void finish(const struct states *from, const struct key_layout *layout,
                          uint64_t *restrict keys)
{
    const struct states in = *from;
    const struct key_layout key = *layout;
    const uint32_t mask = (UINT32_C(1) << key.width) - 1;

    /* Blocks of a fixed size are what compilers turn into vector code unasked. */
    for (size_t block = 0; block < in.count; block += KERNEL_SLACK) {
        for (size_t lane = 0; lane < KERNEL_SLACK; lane++) {
            size_t i = block + lane;
            uint32_t rising = (in.rising[i] | in.unused[i]) << 1 >> key.rising_skip;
            uint32_t falling = (in.falling[i] | in.unused[i]) >> 1 >> key.falling_skip;
            keys[i] = (uint64_t)(rising & mask) << key.rising_at | (uint64_t)(falling & mask)
                                                                       << key.falling_at;
        }
    }
}

/* Ends a partition of which `done` keys are sorted: `without` to the front, the rest to `scratch`.
 */
static inline size_t partition_rest(uint64_t *keys, size_t count, uint64_t bit, uint64_t *scratch,
                                    size_t done, size_t without)
{
    for (size_t i = done; i < count; i++) {
        uint64_t key = keys[i];
        keys[without] = key;
        scratch[i - without] = key;
        without += (key & bit) == 0;
    }
    memcpy(keys + without, scratch, (count - without) * sizeof *keys);
    return without;
}

static inline void sample(const uint64_t *keys, size_t count, size_t samples, uint8_t hits[64])
{
    uint64_t sums[8] = {0}; /* Byte b of sums[s] counts bit 8b + s. */
    size_t stride = count / samples;

    for (size_t i = 0; i < samples; i++)
        for (unsigned s = 0; s < 8; s++)
            sums[s] += (keys[i * stride] >> s) & UINT64_C(0x0101010101010101);
    for (unsigned bit = 0; bit < 64; bit++)
        hits[bit] = (uint8_t)(sums[bit % 8] >> (bit / 8 * 8));
}

static ALWAYS_INLINE void swap_blocks(vector rows[64], unsigned size, uint64_t low_blocks)
{
    for (unsigned start = 0; start < 64; start += 2 * size) {
        for (unsigned i = start; i < start + size; i++) {
            vector change = ((rows[i] >> size) ^ rows[i + size]) & low_blocks;
            rows[i] ^= change << size;
            rows[i + size] ^= change;
        }
    }
}

/* Transposes a 64 by 64 matrix of bits in each lane. */
static inline void transpose(vector rows[64])
{
    swap_blocks(rows, 32, UINT64_C(0x00000000ffffffff));
    swap_blocks(rows, 16, UINT64_C(0x0000ffff0000ffff));
    swap_blocks(rows, 8, UINT64_C(0x00ff00ff00ff00ff));
    swap_blocks(rows, 4, UINT64_C(0x0f0f0f0f0f0f0f0f));
    swap_blocks(rows, 2, UINT64_C(0x3333333333333333));
    swap_blocks(rows, 1, UINT64_C(0x5555555555555555));
}

static inline void fill_eight(vector out[8], vector all, const vector has_bit[3])
{
    out[0] = all;
    out[1] = all & ~has_bit[0];
    out[2] = all & ~has_bit[1];
    out[3] = out[1] & ~has_bit[1];
    for (unsigned i = 0; i < 4; i++)
        out[4 + i] = out[i] & ~has_bit[2];
}

static inline void build_table(struct match_table *table, const uint64_t *patterns, size_t count,
                               unsigned bits)
{
    vector has_bit[MAX_CHUNKS * CHUNK_BITS];
    vector present;

    memcpy(has_bit, patterns, count * sizeof *patterns);
    memset((char *)has_bit + count * sizeof *patterns, 0,
           sizeof has_bit - count * sizeof *patterns);
    transpose(has_bit);
    for (unsigned bit = bits; bit % CHUNK_BITS != 0; bit++)
        has_bit[bit] = (vector){0};
    for (size_t lane = 0; lane < VECTOR_WORDS; lane++) {
        size_t used = (count + VECTOR_WORDS - 1 - lane) / VECTOR_WORDS;
        present[lane] = used == 64 ? UINT64_MAX : (UINT64_C(1) << used) - 1;
    }

    for (size_t chunk = 0; chunk * CHUNK_BITS < bits; chunk++) {
        const vector *chunk_bits = &has_bit[chunk * CHUNK_BITS];
        vector high[8];
        fill_eight(high, present, chunk_bits + 3);
        for (size_t i = 0; i < 8; i++)
            fill_eight(&table->fits[chunk][8 * i], high[i], chunk_bits);
    }
}

static ALWAYS_INLINE vector look_up(const struct match_table *table, uint64_t query,
                                    unsigned chunks)
{
    vector fits = table->fits[0][query % CHUNK_VALUES];

#pragma GCC unroll 16
    for (unsigned chunk = 1; chunk < chunks; chunk++)
        fits &= table->fits[chunk][(query >> (chunk * CHUNK_BITS)) % CHUNK_VALUES];
    return fits;
}

/* The number of bits set in each lane. */
static inline vector count_bits(vector v)
{
#ifdef VECTOR_POPCOUNT
    return VECTOR_POPCOUNT(v);
#else
    v -= (v >> 1) & UINT64_C(0x5555555555555555);
    v = (v & UINT64_C(0x3333333333333333)) + ((v >> 2) & UINT64_C(0x3333333333333333));
    v = (v + (v >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    v += v >> 8;
    v += v >> 16;
    return (v + (v >> 32)) & 127;
#endif
}

/* Adds `a` and `b` to `sum` bit by bit, and returns the carries. */
static inline vector add_bits(vector *sum, vector a, vector b)
{
    vector odd = a ^ b;
    vector carries = (a & b) | (odd & *sum);

    *sum ^= odd;
    return carries;
}

/* Carry-save adders (Harley and Seal) leave one vector of bits to count for four queries. */
static ALWAYS_INLINE uint64_t run_queries(const struct match_table *table, const uint64_t *queries,
                                          size_t count, unsigned chunks)
{
    vector ones = {0};
    vector twos = {0};
    vector sums = {0};
    size_t i = 0;

    for (; i + 4 <= count; i += 4) {
        vector first = add_bits(&ones, look_up(table, queries[i], chunks),
                                look_up(table, queries[i + 1], chunks));
        vector second = add_bits(&ones, look_up(table, queries[i + 2], chunks),
                                 look_up(table, queries[i + 3], chunks));
        sums += count_bits(add_bits(&twos, first, second));
    }
    sums = 4 * sums + 2 * count_bits(twos) + count_bits(ones);
    for (; i < count; i++)
        sums += count_bits(look_up(table, queries[i], chunks));

    uint64_t total = 0;
    for (size_t lane = 0; lane < VECTOR_WORDS; lane++)
        total += sums[lane];
    return total;
}

static inline uint64_t match(const uint64_t *patterns, size_t pattern_count,
                             const uint64_t *queries, size_t query_count, unsigned bits)
{
    struct match_table table;
    unsigned chunks = (bits + CHUNK_BITS - 1) / CHUNK_BITS;

    build_table(&table, patterns, pattern_count, bits);
    /* The sizes that take long enough to matter get a loop with the look-ups unrolled. */
    switch (chunks) {
    case 5:
        return run_queries(&table, queries, query_count, 5);
    case 6:
        return run_queries(&table, queries, query_count, 6);
    case 7:
        return run_queries(&table, queries, query_count, 7);
    case 8:
        return run_queries(&table, queries, query_count, 8);
    default:
        return run_queries(&table, queries, query_count, chunks);
    }
}

#endif
