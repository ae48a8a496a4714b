/* Tests on eight bytes at once, in a plain integer whose lowest byte is the first. A result has the
 * top bit set in each byte that passes. */
#ifndef BASE_SWAR_H
#define BASE_SWAR_H

#include <stdint.h>
#include <string.h>

enum { SWAR_BYTES = sizeof(uint64_t) };

#define SWAR_EACH(byte) (UINT64_C(0x0101010101010101) * (uint8_t)(byte))

static inline uint64_t swar_load(const char *text)
{
    uint64_t bytes;

    memcpy(&bytes, text, sizeof bytes);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(bytes) : bytes;
}

static inline uint64_t swar_equal(uint64_t bytes, char c)
{
    const uint64_t differing = bytes ^ SWAR_EACH(c);

    return ~(((differing & SWAR_EACH(0x7F)) + SWAR_EACH(0x7F)) | differing) & SWAR_EACH(0x80);
}

/* The ASCII characters after `c`. */
static inline uint64_t swar_ascii_above(uint64_t bytes, char c)
{
    return ((bytes & SWAR_EACH(0x7F)) + SWAR_EACH(0x7F - c)) & ~bytes & SWAR_EACH(0x80);
}

/* A result as one bit for each byte. */
static inline uint32_t swar_bits(uint64_t passed)
{
    return (uint32_t)(passed * UINT64_C(0x0002040810204081) >> 56);
}

#endif
