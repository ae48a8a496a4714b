#include "base/cpu.h"
#include "text/kernels.h"

#if CPU_X86
#include <immintrin.h>

static __m512i load_table(const uint8_t *table)
{
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table));
}

/* The low nibble picks a row of a table and the high one a bit of it. A byte above 127 picks
 * no row. */
static void classify(const struct ascii_sets *sets, const char *text, size_t blocks,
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
        __m512i offsets = _mm512_maskz_compress_epi8(masks[block], every_offset);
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

static size_t count_newlines(const char *text, size_t len)
{
    const __m512i newline = _mm512_set1_epi8('\n');
    size_t count = 0;

    for (; len >= BLOCK_SIZE; len -= BLOCK_SIZE, text += BLOCK_SIZE)
        count += (size_t)_mm_popcnt_u64(_mm512_cmpeq_epi8_mask(_mm512_loadu_si512(text), newline));
    return count + kernels_generic.count_newlines(text, len);
}

const struct kernels kernels_avx512 = {classify, positions, count_newlines};
#endif
