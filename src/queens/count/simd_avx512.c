#include "queens/count/simd.h"

#if CPU_X86
#include <immintrin.h>

#define VECTOR_WORDS 8
#define VECTOR_POPCOUNT(v) ((vector)_mm512_popcnt_epi64((__m512i)(v)))
#include "queens/count/simd_body.h"

typedef uint32_t lanes __attribute__((vector_size(64)));

static lanes load(const uint32_t *from)
{
    return (lanes)_mm512_loadu_si512(from);
}

static void store_chosen(uint32_t *to, __mmask16 chosen, lanes values)
{
    /* Compressing straight into memory is many times slower on some CPUs. */
    _mm512_storeu_si512(to, _mm512_maskz_compress_epi32(chosen, (__m512i)values));
}

static __mmask16 nonzero(__mmask16 among, lanes values)
{
    return _mm512_mask_test_epi32_mask(among, (__m512i)values, (__m512i)values);
}

static void expand(const struct states *from, uint32_t row, uint32_t next_row, struct states *to)
{
    const struct states in = *from;
    struct states out = *to;

    for (size_t i = 0; i < in.count; i += 16) {
        lanes unused = load(in.unused + i);
        lanes rising = load(in.rising + i);
        lanes falling = load(in.falling + i);
        lanes safe = unused & ~(rising | falling) & row;
        __mmask16 busy = in.count - i < 16 ? (__mmask16)((1U << (in.count - i)) - 1) : 0xffff;

        for (; busy != 0; busy = nonzero(busy, safe)) {
            lanes queen = safe & -safe;
            lanes new_unused = unused ^ queen;
            lanes new_rising = (rising | queen) << 1;
            lanes new_falling = (falling | queen) >> 1;
            __mmask16 alive = nonzero(busy, new_unused & ~(new_rising | new_falling) & next_row);
            store_chosen(out.unused + out.count, alive, new_unused);
            store_chosen(out.rising + out.count, alive, new_rising);
            store_chosen(out.falling + out.count, alive, new_falling);
            out.count += (size_t)__builtin_popcount(alive);
            safe &= safe - 1;
        }
    }
    to->count = out.count;
}

static size_t partition(uint64_t *keys, size_t count, uint64_t bit, uint64_t *scratch)
{
    const __m512i bits = _mm512_set1_epi64((long long)bit);
    size_t without = 0;
    size_t i = 0;

    for (; i + 8 <= count; i += 8) {
        __m512i some = _mm512_loadu_si512(keys + i);
        __mmask8 lack = _mm512_testn_epi64_mask(some, bits);
        _mm512_storeu_si512(keys + without, _mm512_maskz_compress_epi64(lack, some));
        _mm512_storeu_si512(scratch + i - without,
                            _mm512_maskz_compress_epi64((__mmask8)~lack, some));
        without += (size_t)__builtin_popcount(lack);
    }
    return partition_rest(keys, count, bit, scratch, i, without);
}

const struct queens_simd queens_simd_avx512 = {expand, finish, partition,
                                               sample, match,  MAX_PATTERNS};
#endif
