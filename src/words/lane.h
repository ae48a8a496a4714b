/* Eight bytes handled as one number. */
#ifndef WORDS_LANE_H
#define WORDS_LANE_H

#include <stdint.h>
#include <string.h>

#include "base/number.h"
#include "base/util.h"

enum { LANE = sizeof(uint64_t) };

static inline uint64_t load_lane(const void *bytes)
{
    uint64_t lane;

    memcpy(&lane, bytes, LANE);
    return lane;
}

/* Between a number and the lane that holds its lowest byte first, either way. */
static inline uint64_t little_endian(uint64_t lane)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? lane : __builtin_bswap64(lane);
}

/* Like number_format(), into room for NUMBER_DIGITS_MAX, but with no branch on the length. The
 * number is split into halves, then quarters, then digits, all of them at once. */
static ALWAYS_INLINE char *lane_format(char *text, uint64_t number)
{
    if (UNLIKELY(number == 0 || number >= 100000000))
        return number_format(text, number);

    const uint64_t halves = number / 10000 | number % 10000 << 32;
    const uint64_t hundreds = (halves * 10486 >> 20) & 0x0000007F0000007F;
    const uint64_t quarters = hundreds | (halves - 100 * hundreds) << 16;
    const uint64_t tens = (quarters * 103 >> 10) & 0x000F000F000F000F;
    const uint64_t digits = tens | (quarters - 10 * tens) << 8;
    const unsigned zeros = (unsigned)__builtin_ctzll(digits) / 8;
    const uint64_t bytes = little_endian((digits | 0x3030303030303030) >> 8 * zeros);

    memcpy(text, &bytes, sizeof bytes);
    return text + sizeof bytes - zeros;
}

#endif
