#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* A bijection in which each input bit flips about half the output bits (SplitMix64's finaliser;
 * Steele, Lea and Flood, 2014). */
static inline uint64_t hash_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* Stored files hold this as their checksum, so its values may never change. Any change within one
 * aligned word of 8 bytes changes the result. It is no defence against chosen input. */
uint64_t hash_bytes(const void *bytes, size_t len);

#endif
