#include "words/simd/simd.h"

static const uint64_t low_bits = 0x0101010101010101U;

/* Packs the lowest bit of each byte into one byte. */
static uint64_t gather_bits(uint64_t bytes)
{
    return (bytes & low_bits) * 0x0102040810204080U >> 56;
}

static void classify(const struct word_ascii_sets *sets, const char *text, size_t blocks,
                     struct block_masks *masks)
{
    const uint8_t *bytes = (const uint8_t *)text;

    for (size_t block = 0; block < blocks; block++) {
        struct block_masks found = {{0}, 0};
        for (unsigned shift = 0; shift < BLOCK_SIZE; shift += 8, bytes += 8) {
            uint64_t members = 0;
            uint64_t raw = 0;
#pragma GCC unroll 8
            for (unsigned i = 0; i < 8; i++) {
                members |= (uint64_t)sets->by_byte[bytes[i]] << 8 * i;
                raw |= (uint64_t)bytes[i] << 8 * i;
            }
            found.in[SET_START] |= gather_bits(members >> SET_START) << shift;
            found.in[SET_REST] |= gather_bits(members >> SET_REST) << shift;
            found.in[SET_SPECIAL] |= gather_bits(members >> SET_SPECIAL) << shift;
            found.high |= gather_bits(raw >> 7) << shift;
        }
        masks[block] = found;
    }
}

static size_t positions(const uint64_t *masks, size_t blocks, uint32_t base, uint32_t *out)
{
    size_t count = 0;

    for (size_t block = 0; block < blocks; block++, base += BLOCK_SIZE)
        for (uint64_t mask = masks[block]; mask != 0; mask &= mask - 1)
            out[count++] = base + (uint32_t)__builtin_ctzll(mask);
    return count;
}

static uint64_t equal_bytes(const char *block, char byte, char set_bits)
{
    const uint64_t wanted = (uint8_t)byte * low_bits, set = (uint8_t)set_bits * low_bits;
    const uint64_t low_seven = 0x7F * low_bits;
    uint64_t mask = 0;

    for (size_t at = 0; at < BLOCK_SIZE; at += LANE) {
        const uint64_t differing = (little_endian(load_lane(block + at)) | set) ^ wanted;
        mask |= gather_bits(~(((differing & low_seven) + low_seven) | differing) >> 7) << at;
    }
    return mask;
}

static uint64_t high_bytes(const char *block)
{
    uint64_t mask = 0;

    for (size_t at = 0; at < BLOCK_SIZE; at += LANE)
        mask |= gather_bits(little_endian(load_lane(block + at)) >> 7) << at;
    return mask;
}

static size_t count_newlines(const char *text, size_t len)
{
    size_t count = 0;
    size_t at = 0;

    /* A fixed length and a byte-wide sum let the compiler use any vectors that it has. */
    for (; len - at >= BLOCK_SIZE; at += BLOCK_SIZE) {
        uint8_t in_block = 0;
        for (size_t i = 0; i < BLOCK_SIZE; i++)
            in_block = (uint8_t)(in_block + (text[at + i] == '\n'));
        count += in_block;
    }
    for (; at < len; at++)
        count += text[at] == '\n';
    return count;
}

#include "words/simd/lines_body.h"

static void short_keys(struct key_group *group, const struct key_hashing *hashing,
                       const struct batch *batch, size_t first, size_t count)
{
    make_keys(group, 1, hashing, batch, NULL, first, count);
}

const struct word_simd word_simd_generic = {classify,     positions,   count_newlines,
                                            number_lines, find_needle, short_keys};

const struct word_simd *word_simd_for(enum cpu_level level)
{
    switch (level) {
#if CPU_X86
    case CPU_AVX512:
        return &word_simd_avx512;
    case CPU_AVX2:
        return &word_simd_avx2;
#endif
    default:
        return &word_simd_generic;
    }
}

void word_ascii_sets_add(struct word_ascii_sets *sets, enum word_ascii_set set, unsigned byte)
{
    sets->by_byte[byte] |= (uint8_t)(1U << set);
    sets->by_nibble[set][byte % 16] |= (uint8_t)(1U << byte / 16);
}
