#include "base/hash.h"

#include <string.h>

enum { LANES = 8, BLOCK_BYTES = LANES * sizeof(uint64_t) };

/* Independent lanes keep the multiplier busy. */
static inline void absorb(uint64_t lanes[LANES], const unsigned char *block)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < LANES; i++) {
        uint64_t word;
        memcpy(&word, block + i * sizeof word, sizeof word);
        word = (lanes[i] ^ word) * 0x9E3779B97F4A7C15;
        lanes[i] = word << 29 | word >> 35;
    }
}

uint64_t hash_bytes(const void *bytes, size_t len)
{
    const unsigned char *at = bytes;
    unsigned char tail[BLOCK_BYTES] = {0};
    uint64_t lanes[LANES] = {1, 2, 3, 4, 5, 6, 7, 8}, hash = len;

    for (; len >= BLOCK_BYTES; at += BLOCK_BYTES, len -= BLOCK_BYTES)
        absorb(lanes, at);
    if (len > 0)
        memcpy(tail, at, len);
    absorb(lanes, tail);
    for (size_t i = 0; i < LANES; i++)
        hash = hash_mix(hash ^ lanes[i]);
    return hash;
}
