#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

#include "base/hash.h"
#include "base/util.h"

/* SplitMix64: the same numbers on every machine. */
struct random {
    uint64_t state;
};

uint64_t random_fresh_seed(void);

/* Each `stream` of one seed is independent. Giving each record its own keeps the output the same
 * however the records are shared among threads. */
static inline struct random random_from(uint64_t seed, uint64_t stream)
{
    return (struct random){hash_mix(hash_mix(seed + 1) + stream)};
}

static inline uint64_t random_next(struct random *random)
{
    return hash_mix(random->state += 0x9E3779B97F4A7C15);
}

/* Exactly uniform in [0, bound), for bound > 0 (Lemire, 2019). */
static inline uint64_t random_below(struct random *random, uint64_t bound)
{
    for (;;) {
        const __uint128_t wide = (__uint128_t)random_next(random) * bound;
        if ((uint64_t)wide >= bound || (uint64_t)wide >= -bound % bound)
            return (uint64_t)(wide >> 64);
    }
}

/* Uniform in [0, 1). */
static inline double random_real(struct random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* Fisher and Yates. */
static ALWAYS_INLINE void random_shuffle(struct random *random, void *items, size_t count,
                                         size_t size)
{
    for (; count > 1; count--)
        swap_items(items, size, count - 1, (size_t)random_below(random, count));
}

#endif
