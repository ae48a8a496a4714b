#include "words/languages/lexer/marks.h"

#if CPU_X86

#include <immintrin.h>

#include "base/util.h"

enum { VECTOR = 32, BLOCK = 2 * VECTOR };

static __m256i load(const char *text)
{
    return _mm256_loadu_si256((const __m256i *)text);
}

static __m256i load_set(const uint8_t set[16])
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)set));
}

/* A bit for each of the 32 bytes at `text` that is in the set. */
static uint64_t members_of_vector(__m256i set, const char *text)
{
    const __m256i bytes = load(text);
    const __m256i high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(7));
    const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x((int64_t)0x8040201008040201), high);
    const __m256i found = _mm256_and_si256(_mm256_shuffle_epi8(set, bytes), bit);

    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(found, bit));
}

static ALWAYS_INLINE uint64_t members(__m256i set, const char *text)
{
    return members_of_vector(set, text) | members_of_vector(set, text + VECTOR) << VECTOR;
}

static size_t find(const struct lex_marks *marks, struct span text, size_t at)
{
    const __m256i first = load_set(marks->first), alone = load_set(marks->alone);
    const __m256i second = load_set(marks->second);

    for (; text.len - at > BLOCK; at += BLOCK) {
        const char *block = text.text + at;
        uint64_t found = members(first, block);
        if (found == 0)
            continue;
        found &= members(alone, block) | members(second, block + 1);
        if (found != 0)
            return at + (size_t)__builtin_ctzll(found);
    }
    return word_lex_kernels_generic.find(marks, text, at);
}

static void blank_vector(char *text, __m256i blanks)
{
    const __m256i bytes = load(text);
    const __m256i is_newline = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('\n'));

    _mm256_storeu_si256((__m256i *)text, _mm256_blendv_epi8(blanks, bytes, is_newline));
}

/* The last vector overlaps the one before it. */
static void blank(char *text, size_t len, char with)
{
    const __m256i blanks = _mm256_set1_epi8(with);

    if (len < VECTOR) {
        word_lex_kernels_generic.blank(text, len, with);
        return;
    }
    for (size_t at = 0; at + VECTOR < len; at += VECTOR)
        blank_vector(text + at, blanks);
    blank_vector(text + len - VECTOR, blanks);
}

const struct lex_kernels word_lex_kernels_avx2 = {find, blank};

#endif
