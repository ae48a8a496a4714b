/* A word of up to 32 bytes as 1, 2 or 4 lanes of 64 bits: its bytes inverted, padded with zeros.
 * UTF-8 never holds 0xFF, so the padding tells the length, and no key starts with a zero byte. */
#ifndef WORDS_SIMD_WORD_KEY_H
#define WORDS_SIMD_WORD_KEY_H

#include "base/util.h"
#include "words/batch.h"
#include "words/lane.h"

enum { MAX_LANES = 4, LONGEST_INLINE = MAX_LANES * LANE };
enum { HASH_SECRETS = 4, GROUP_WORDS = 64 };

/* How a table turns keys into slots. */
struct key_hashing {
    uint64_t secrets[HASH_SECRETS]; /* odd, and random, so that no input can aim at a slot */
    unsigned shift;
};

/* Up to GROUP_WORDS words, ready for a table. */
struct key_group {
    _Alignas(64) uint64_t keys[GROUP_WORDS * MAX_LANES];
    uint64_t homes[GROUP_WORDS]; /* the first lane of each word's slot */
    uint64_t too_long;           /* a bit for each word */
};

/* Reads all of the lanes from `text`, however short the word. A word too long for them keeps only
 * its second byte, which makes a key that is in no slot, not even an empty one. */
static ALWAYS_INLINE void make_key(uint64_t *key, size_t lanes, const char *text, size_t len)
{
    enum { TOO_LONG = 2 * LONGEST_INLINE };
    static const union {
        uint64_t lanes[3 * MAX_LANES];
        uint8_t bytes[3 * LONGEST_INLINE];
    } masks = {
        {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
         [TOO_LONG / LANE] = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0xFF00 : 0xFFULL << 48}};
    const size_t all_if_long = -(size_t)(len > lanes * LANE);
    const uint8_t *mask =
        masks.bytes + (((LONGEST_INLINE - len) & ~all_if_long) | (TOO_LONG & all_if_long));

#pragma GCC unroll 4
    for (size_t i = 0; i < lanes; i++)
        key[i] = ~load_lane(text + i * LANE) & load_lane(mask + i * LANE);
}

static ALWAYS_INLINE uint64_t folded_product(uint64_t a, uint64_t b)
{
    const __uint128_t product = (__uint128_t)a * b;

    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* The high bits are the good ones. */
static ALWAYS_INLINE uint64_t hash_lanes(const uint64_t *secrets, const uint64_t *key, size_t lanes)
{
    if (lanes == 1) {
        const uint64_t product = key[0] * secrets[0];
        return (product ^ product >> 32) * secrets[1];
    }
    uint64_t hash = folded_product(key[0] ^ secrets[0], key[1] ^ secrets[1]);
    if (lanes == MAX_LANES)
        hash += folded_product(key[2] ^ secrets[2], key[3] ^ secrets[3]);
    return hash * 0x9E3779B97F4A7C15;
}

/* Takes `count` words of the batch: those listed in `chosen`, or without it those from `first`.
 * A slot is the key and one more lane. */
static ALWAYS_INLINE void make_keys(struct key_group *restrict group, size_t lanes,
                                    const struct key_hashing *hashing, const struct batch *batch,
                                    const uint32_t *chosen, size_t first, size_t count)
{
    const struct key_hashing how = *hashing;
    const struct batch words = *batch;
    uint64_t too_long = 0;

    for (size_t i = count; i-- > 0;) {
        const struct span word = batch_word(&words, chosen != NULL ? chosen[first + i] : first + i);
        uint64_t *key = group->keys + i * lanes;

        make_key(key, lanes, word.text, word.len);
        group->homes[i] = (hash_lanes(how.secrets, key, lanes) >> how.shift) * (lanes + 1);
        too_long = 2 * too_long + (word.len > lanes * LANE);
    }
    group->too_long = too_long;
}

#endif
