/* Decimal numbers, which are most of what an index prints. */
#ifndef WORDS_FORMATS_DIGITS_H
#define WORDS_FORMATS_DIGITS_H

#include "base/number.h"
#include "words/lane.h"

enum { DIGIT_GROUPS = 10000 };

/* The four digits of each number, one a byte, with the first in the lowest. */
extern const uint32_t word_digit_groups[DIGIT_GROUPS];

/* Like number_format(), into room for NUMBER_DIGITS_MAX, but with no branch on the length. */
static ALWAYS_INLINE char *digits_format(char *text, uint64_t number)
{
    if (UNLIKELY(number == 0 || number >= (uint64_t)DIGIT_GROUPS * DIGIT_GROUPS))
        return number_format(text, number);

    const uint64_t digits = word_digit_groups[(uint32_t)number / DIGIT_GROUPS] |
                            (uint64_t)word_digit_groups[(uint32_t)number % DIGIT_GROUPS] << 32;
    const unsigned zeros = (unsigned)__builtin_ctzll(digits) / 8;
    const uint64_t bytes = little_endian((digits | 0x3030303030303030) >> 8 * zeros);

    memcpy(text, &bytes, sizeof bytes);
    return text + sizeof bytes - zeros;
}

#endif
