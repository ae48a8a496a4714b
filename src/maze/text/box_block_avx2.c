#include "base/cpu.h"
#include "base/util.h"
#include "maze/text/box_block.h"

#if CPU_X86
#include <immintrin.h>
#include <string.h>

enum { LANES = 32, SHUFFLE_ENTRIES = 16, HALF = MAZE_BOX_CODES / 2 };

static __m256i each(uint8_t byte)
{
    return _mm256_set1_epi8((char)byte);
}

static __m256i equals(__m256i bytes, uint8_t mask, uint8_t value)
{
    return _mm256_cmpeq_epi8(bytes & each(mask), each(value));
}

/* Looks in half of the range; 0 for an index beyond it. A shuffle gives 0 where the top bit is set,
 * which the saturating sum sees to for all but 16 indexes at a time. */
static ALWAYS_INLINE __m256i look_up(const uint8_t *table, __m256i indexes)
{
    __m256i found = _mm256_setzero_si256();

#pragma GCC unroll 8
    for (unsigned from = 0; from < HALF; from += SHUFFLE_ENTRIES) {
        const __m256i part =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(table + from)));

        found |= _mm256_shuffle_epi8(part, _mm256_adds_epu8(indexes, each(0x80 - SHUFFLE_ENTRIES)));
        indexes = _mm256_sub_epi8(indexes, each(SHUFFLE_ENTRIES));
    }
    return found;
}

/* Lines are in the first half, and blocks and shapes in the second. */
static ALWAYS_INLINE __m256i box_symbols(const uint8_t *table, __m256i indexes)
{
    const __m256i lines = look_up(table, indexes);

    if (_mm256_movemask_epi8(indexes) == 0)
        return lines;
    return lines | look_up(table + HALF, indexes ^ each(HALF));
}

/* Stores the lanes of `found` where `ends` is set, and returns how many those are. PEXT would do
 * it too, but is very slow on some processors. */
static size_t compress(const struct maze_box_table *table, __m256i found, __m256i ends,
                       uint8_t *symbols)
{
    uint32_t mask = (uint32_t)_mm256_movemask_epi8(ends);
    uint8_t lanes[LANES];
    size_t len = 0;

    memcpy(lanes, &found, LANES);

#pragma GCC unroll 4
    for (size_t at = 0; at < LANES; at += 8, mask >>= 8) {
        const __m128i places = _mm_loadu_si64(table->set_bits[mask & 0xFF]);

        _mm_storeu_si64(symbols + len, _mm_shuffle_epi8(_mm_loadu_si64(lanes + at), places));
        len += (size_t)__builtin_popcount(mask & 0xFF);
    }
    return len;
}

size_t maze_translate_box_block_avx2(const struct maze_box_table *table, const uint8_t *bytes,
                                     uint8_t *symbols)
{
    __m256i faults = _mm256_setzero_si256();
    size_t len = 0;

    for (size_t at = 0; at < MAZE_BOX_BLOCK; at += LANES) {
        const __m256i first = _mm256_loadu_si256((const void *)(bytes + at));
        const __m256i second = _mm256_loadu_si256((const void *)(bytes + at + 1));
        const __m256i byte = _mm256_loadu_si256((const void *)(bytes + at + 2));
        const __m256i is_third = equals(first, 0xFF, 0xE2), is_second = equals(second, 0xFF, 0xE2);
        const __m256i is_ascii = equals(byte, 0x80, 0);
        const __m256i is_printable =
            _mm256_cmpgt_epi8(byte, each(' ' - 1)) & ~equals(byte, 0xFF, 0x7F);
        const __m256i indexes = _mm256_slli_epi16(second & each(3), 6) | (byte & each(63));
        const __m256i found =
            (byte & is_printable) |
            (box_symbols(table->symbols + MAZE_ASCII_CODES, indexes & is_third) & is_third);

        faults |= (is_third & ~equals(byte, 0xC0, 0x80)) | (is_second & ~equals(byte, 0xFC, 0x94)) |
                  ~(is_third | is_second | is_ascii | equals(byte, 0xFF, 0xE2));
        len += compress(table, found, is_third | is_ascii, symbols + len);
    }
    return _mm256_testz_si256(faults, faults) ? len : SIZE_MAX;
}
#endif
