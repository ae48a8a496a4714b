#include "base/cpu.h"
#include "words/simd/simd.h"

#if CPU_X86
#include <immintrin.h>

#include "words/simd/bit_offsets.inc"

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

static void classify(const struct word_ascii_sets *sets, const char *text, size_t blocks,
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

/* Writing eight for each byte costs less than a loop whose length cannot be predicted. */
static size_t positions(const uint64_t *masks, size_t blocks, uint32_t base, uint32_t *out)
{
    const uint8_t *bytes = (const uint8_t *)masks;
    __m256i bases = _mm256_set1_epi32((int)base);
    size_t count = 0;

#pragma GCC unroll 8
    for (size_t i = 0; i < blocks * sizeof *masks; i++) {
        const size_t byte = bytes[i];
        const __m256i offsets = _mm256_cvtepu8_epi32(_mm_loadu_si64(bit_offsets[byte]));
        _mm256_storeu_si256((void *)(out + count), _mm256_add_epi32(bases, offsets));
        count += (size_t)_mm_popcnt_u64(byte);
        bases = _mm256_add_epi32(bases, _mm256_set1_epi32(8));
    }
    return count;
}

static uint64_t equal_bytes(const char *block, char byte, char set_bits)
{
    const __m256i wanted = _mm256_set1_epi8(byte), set = _mm256_set1_epi8(set_bits);

    return top_bits(_mm256_cmpeq_epi8(_mm256_or_si256(load(block), set), wanted),
                    _mm256_cmpeq_epi8(_mm256_or_si256(load(block + sizeof set), set), wanted));
}

static uint64_t high_bytes(const char *block)
{
    return top_bits(load(block), load(block + sizeof(__m256i)));
}

static size_t count_newlines(const char *text, size_t len)
{
    size_t count = 0;

    for (; len >= BLOCK_SIZE; len -= BLOCK_SIZE, text += BLOCK_SIZE)
        count += (size_t)_mm_popcnt_u64(equal_bytes(text, '\n', 0));
    return count + word_simd_generic.count_newlines(text, len);
}

#include "words/simd/lines_body.h"

static __m256i in_all_lanes(uint64_t lane)
{
    return _mm256_set1_epi64x((long long)lane);
}

/* AVX2 multiplies only halves of lanes. */
static __m256i multiply(__m256i a, __m256i b)
{
    const __m256i crossed = _mm256_add_epi64(_mm256_mul_epu32(_mm256_srli_epi64(a, 32), b),
                                             _mm256_mul_epu32(a, _mm256_srli_epi64(b, 32)));
    return _mm256_add_epi64(_mm256_mul_epu32(a, b), _mm256_slli_epi64(crossed, 32));
}

/* Of four words. A gather is slower on many processors. */
static __m256i first_bytes(const char *text, const uint32_t *starts)
{
    const __m256i low = _mm256_blend_epi32(in_all_lanes(load_lane(text + starts[0])),
                                           in_all_lanes(load_lane(text + starts[1])), 0x0C);
    const __m256i high = _mm256_blend_epi32(in_all_lanes(load_lane(text + starts[2])),
                                            in_all_lanes(load_lane(text + starts[3])), 0xC0);
    return _mm256_blend_epi32(low, high, 0xF0);
}

static void short_keys(struct key_group *group, const struct key_hashing *hashing,
                       const struct batch *batch, size_t first, size_t count)
{
    const __m256i ones = in_all_lanes(UINT64_MAX), not_second_byte = in_all_lanes(~0xFF00ULL);
    const __m256i inner = in_all_lanes(hashing->secrets[0]);
    const __m256i outer = in_all_lanes(hashing->secrets[1]);
    const __m256i shift = in_all_lanes(hashing->shift);
    const uint32_t *starts = batch->starts + first, *ends = batch->ends + first;
    const char *text = batch->text;
    uint64_t too_long = 0;

    if (count < GROUP_WORDS) {
        word_simd_generic.short_keys(group, hashing, batch, first, count);
        return;
    }
    for (size_t i = 0; i < GROUP_WORDS; i += 4) {
        const __m256i len =
            _mm256_cvtepu32_epi64(_mm_sub_epi32(_mm_loadu_si128((const void *)(ends + i)),
                                                _mm_loadu_si128((const void *)(starts + i))));
        const __m256i is_long = _mm256_cmpgt_epi64(len, in_all_lanes(LANE));
        const __m256i unused = _mm256_or_si256(_mm256_sllv_epi64(ones, _mm256_slli_epi64(len, 3)),
                                               _mm256_and_si256(is_long, not_second_byte));
        const __m256i key =
            _mm256_xor_si256(_mm256_or_si256(first_bytes(text, starts + i), unused), ones);
        const __m256i product = multiply(key, inner);
        const __m256i hash =
            multiply(_mm256_xor_si256(product, _mm256_srli_epi64(product, 32)), outer);

        _mm256_store_si256((void *)(group->keys + i), key);
        _mm256_store_si256((void *)(group->homes + i),
                           _mm256_slli_epi64(_mm256_srlv_epi64(hash, shift), 1));
        too_long |= (uint64_t)_mm256_movemask_pd(_mm256_castsi256_pd(is_long)) << i;
    }
    group->too_long = too_long;
}

const struct word_simd word_simd_avx2 = {classify,     positions,   count_newlines,
                                         number_lines, find_needle, short_keys};
#endif
