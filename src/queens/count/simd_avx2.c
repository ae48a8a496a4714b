#include "queens/count/simd.h"

#if CPU_X86
#include <immintrin.h>

#define VECTOR_WORDS 4
#define VECTOR_POPCOUNT(v) ((vector)count_word_bits((__m256i)(v)))

static __m256i count_word_bits(__m256i words)
{
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    const __m256i bits_in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i low = _mm256_shuffle_epi8(bits_in_nibble, words & nibble);
    __m256i high = _mm256_shuffle_epi8(bits_in_nibble, _mm256_srli_epi64(words, 4) & nibble);

    return _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

#include "queens/count/simd_body.h"

typedef uint32_t lanes __attribute__((vector_size(32)));

/* For each set of eight lanes, its members in order. */
static const uint8_t members[256][8] = {
#include "queens/count/lanes.inc"
};

static __m256i load(const void *from)
{
    return _mm256_loadu_si256(from);
}

/* A bit for each lane that a comparison found true. */
static unsigned lane_set(__m256i truths)
{
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(truths));
}

static __m256i order_of(unsigned chosen)
{
    return _mm256_cvtepu8_epi32(_mm_loadu_si64(members[chosen]));
}

static void store_ordered(void *to, __m256i order, __m256i values)
{
    _mm256_storeu_si256(to, _mm256_permutevar8x32_epi32(values, order));
}

static void expand(const struct states *from, uint32_t row, uint32_t next_row, struct states *to)
{
    const lanes lane = {0, 1, 2, 3, 4, 5, 6, 7};
    const struct states in = *from;
    struct states out = *to;

    for (size_t i = 0; i < in.count; i += 8) {
        lanes unused = (lanes)load(in.unused + i);
        lanes rising = (lanes)load(in.rising + i);
        lanes falling = (lanes)load(in.falling + i);
        lanes safe = unused & ~(rising | falling) & row & (lanes)(lane < (uint32_t)(in.count - i));

        do {
            lanes queen = safe & -safe;
            lanes new_unused = unused ^ queen;
            lanes new_rising = (rising | queen) << 1;
            lanes new_falling = (falling | queen) >> 1;
            lanes next_safe = new_unused & ~(new_rising | new_falling) & next_row;
            unsigned alive = lane_set((__m256i)((safe == 0) | (next_safe == 0))) ^ 0xff;
            __m256i order = order_of(alive);
            store_ordered(out.unused + out.count, order, (__m256i)new_unused);
            store_ordered(out.rising + out.count, order, (__m256i)new_rising);
            store_ordered(out.falling + out.count, order, (__m256i)new_falling);
            out.count += (size_t)__builtin_popcount(alive);
            safe &= safe - 1;
        } while (!_mm256_testz_si256((__m256i)safe, (__m256i)safe));
    }
    to->count = out.count;
}

static size_t partition(uint64_t *keys, size_t count, uint64_t bit, uint64_t *scratch)
{
    size_t without = 0;
    size_t i = 0;

    for (; i + 4 <= count; i += 4) {
        __m256i some = load(keys + i);
        unsigned lack = lane_set((__m256i)(((vector)some & bit) == 0)); /* Two lanes a key. */
        store_ordered(keys + without, order_of(lack), some);
        store_ordered(scratch + i - without, order_of(lack ^ 0xff), some);
        without += (size_t)__builtin_popcount(lack) / 2;
    }
    return partition_rest(keys, count, bit, scratch, i, without);
}

const struct queens_simd queens_simd_avx2 = {expand, finish, partition,
                                             sample, match,  MAX_PATTERNS};
#endif
