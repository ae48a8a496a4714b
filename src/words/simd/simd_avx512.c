#include "base/cpu.h"
#include "words/simd/simd.h"

#if CPU_X86
#include <immintrin.h>

static __m512i load_table(const uint8_t *table)
{
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table));
}

/* The low nibble picks a row of a table and the high one a bit of it. A byte above 127 picks
 * no row. */
static void classify(const struct word_ascii_sets *sets, const char *text, size_t blocks,
                     struct block_masks *masks)
{
    const __m512i bit_of_nibble = _mm512_set1_epi64((long long)0x8040201008040201U);
    __m512i start = load_table(sets->by_nibble[SET_START]);
    __m512i rest = load_table(sets->by_nibble[SET_REST]);
    __m512i special = load_table(sets->by_nibble[SET_SPECIAL]);

    for (size_t block = 0; block < blocks; block++, text += BLOCK_SIZE) {
        __m512i bytes = _mm512_loadu_si512(text);
        __m512i nibbles = _mm512_and_si512(_mm512_srli_epi16(bytes, 4), _mm512_set1_epi8(15));
        __m512i bits = _mm512_shuffle_epi8(bit_of_nibble, nibbles);
        uint64_t *in = masks[block].in;
        in[SET_START] = _mm512_test_epi8_mask(_mm512_shuffle_epi8(start, bytes), bits);
        in[SET_REST] = _mm512_test_epi8_mask(_mm512_shuffle_epi8(rest, bytes), bits);
        in[SET_SPECIAL] = _mm512_test_epi8_mask(_mm512_shuffle_epi8(special, bytes), bits);
        masks[block].high = _mm512_movepi8_mask(bytes);
    }
}

static size_t positions(const uint64_t *masks, size_t blocks, uint32_t base, uint32_t *out)
{
    const __m512i every_offset = _mm512_setr_epi64(
        0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110, 0x1F1E1D1C1B1A1918,
        0x2726252423222120, 0x2F2E2D2C2B2A2928, 0x3736353433323130, 0x3F3E3D3C3B3A3938);
    size_t count = 0;

    for (size_t block = 0; block < blocks; block++, base += BLOCK_SIZE) {
        /* The form that zeroes waits for the old value of its register on AMD processors. */
        __m512i offsets = _mm512_mask_compress_epi8(every_offset, masks[block], every_offset);
        size_t found = (size_t)_mm_popcnt_u64(masks[block]);
        size_t written = 0;
        do {
            __m512i wide = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(offsets));
            _mm512_storeu_si512(out + count + written,
                                _mm512_add_epi32(wide, _mm512_set1_epi32((int)base)));
            offsets = _mm512_alignr_epi32(offsets, offsets, 4);
            written += POSITIONS_SLACK;
        } while (written < found);
        count += found;
    }
    return count;
}

static uint64_t equal_bytes(const char *block, char byte, char set_bits)
{
    return _mm512_cmpeq_epi8_mask(
        _mm512_or_si512(_mm512_loadu_si512(block), _mm512_set1_epi8(set_bits)),
        _mm512_set1_epi8(byte));
}

static uint64_t high_bytes(const char *block)
{
    return _mm512_movepi8_mask(_mm512_loadu_si512(block));
}

static size_t count_newlines(const char *text, size_t len)
{
    size_t count = 0;

    for (; len >= BLOCK_SIZE; len -= BLOCK_SIZE, text += BLOCK_SIZE)
        count += (size_t)_mm_popcnt_u64(equal_bytes(text, '\n', 0));
    return count + word_simd_generic.count_newlines(text, len);
}

#include "words/simd/lines_body.h"

/* The first bytes of up to eight words. Nearly always they lie within two vectors of text, where
 * one shuffle finds them all. */
static __m512i first_bytes(const char *text, uint32_t first_start, __m512i starts, __mmask8 present)
{
    const __m512i byte_in_lane = _mm512_set1_epi64(0x0706050403020100);
    const __m512i lowest_bytes = _mm512_set4_epi64(0x0808080808080808, 0, 0x0808080808080808, 0);
    const __m512i offsets = _mm512_maskz_sub_epi64(present, starts, _mm512_set1_epi64(first_start));

    if (UNLIKELY(_mm512_cmpgt_epu64_mask(offsets, _mm512_set1_epi64(TEXT_PADDING - LANE)) != 0))
        return _mm512_mask_i64gather_epi64(offsets, present, starts, text, 1);
    return _mm512_permutex2var_epi8(
        _mm512_loadu_si512(text + first_start),
        _mm512_add_epi8(_mm512_shuffle_epi8(offsets, lowest_bytes), byte_in_lane),
        _mm512_loadu_si512(text + first_start + BLOCK_SIZE));
}

static void short_keys(struct key_group *group, const struct key_hashing *hashing,
                       const struct batch *batch, size_t first, size_t count)
{
    const __m512i ones = _mm512_set1_epi64(-1), second_byte = _mm512_set1_epi64(0xFF00);
    const __m512i inner = _mm512_set1_epi64((long long)hashing->secrets[0]);
    const __m512i outer = _mm512_set1_epi64((long long)hashing->secrets[1]);
    const __m512i shift = _mm512_set1_epi64(hashing->shift);
    const uint32_t *starts = batch->starts + first, *ends = batch->ends + first;
    const char *text = batch->text;
    uint64_t pending = _bzhi_u64(UINT64_MAX, (unsigned)count), too_long = 0;

    for (size_t i = 0; i < count; i += 8, pending >>= 8) {
        const __mmask8 present = (__mmask8)pending;
        const __m512i start = _mm512_cvtepu32_epi64(_mm256_maskz_loadu_epi32(present, starts + i));
        const __m512i end = _mm512_cvtepu32_epi64(_mm256_maskz_loadu_epi32(present, ends + i));
        const __m512i len = _mm512_sub_epi64(end, start);
        const __mmask8 is_long = _mm512_cmpgt_epu64_mask(len, _mm512_set1_epi64(LANE));
        const __m512i padding = _mm512_sllv_epi64(ones, _mm512_slli_epi64(len, 3));
        const __m512i mask =
            _mm512_mask_mov_epi64(_mm512_xor_si512(padding, ones), is_long, second_byte);
        const __m512i key = _mm512_andnot_si512(first_bytes(text, starts[i], start, present), mask);
        const __m512i product = _mm512_mullo_epi64(key, inner);
        const __m512i hash =
            _mm512_mullo_epi64(_mm512_xor_si512(product, _mm512_srli_epi64(product, 32)), outer);

        _mm512_store_si512(group->keys + i, key);
        _mm512_store_si512(group->homes + i, _mm512_slli_epi64(_mm512_srlv_epi64(hash, shift), 1));
        too_long |= (uint64_t)is_long << i;
    }
    group->too_long = too_long;
}

const struct word_simd word_simd_avx512 = {classify,     positions,   count_newlines,
                                           number_lines, find_needle, short_keys};
#endif
