#include "queens/count/simd.h"

#define VECTOR_WORDS 2
#include "queens/count/simd_body.h"

/* Each pass gives every state that has a safe square left one more child. Unlike a loop over one
 * state's squares, that has no branch which depends on the board. */
static void expand(const struct states *from, uint32_t row, uint32_t next_row, struct states *to)
{
    const struct states in = *from;
    struct states out = *to;
    struct parent {
        uint32_t unused, rising, falling, safe;
    } parents[KERNEL_BATCH];

    for (size_t i = 0; i < in.count; i++) {
        uint32_t safe = in.unused[i] & ~(in.rising[i] | in.falling[i]) & row;
        parents[i] = (struct parent){in.unused[i], in.rising[i], in.falling[i], safe};
    }
    for (size_t busy = in.count; busy > 0;) {
        size_t still_busy = 0;
        for (size_t i = 0; i < busy; i++) {
            struct parent parent = parents[i];
            uint32_t queen = parent.safe & -parent.safe;
            uint32_t unused = parent.unused ^ queen;
            uint32_t rising = (parent.rising | queen) << 1;
            uint32_t falling = (parent.falling | queen) >> 1;

            out.unused[out.count] = unused;
            out.rising[out.count] = rising;
            out.falling[out.count] = falling;
            out.count += (unused & ~(rising | falling) & next_row) != 0;
            parent.safe ^= queen;
            parents[still_busy] = parent;
            still_busy += parent.safe != 0;
        }
        busy = still_busy;
    }
    to->count = out.count;
}

static size_t partition(uint64_t *keys, size_t count, uint64_t bit, uint64_t *scratch)
{
    return partition_rest(keys, count, bit, scratch, 0, 0);
}

const struct queens_simd queens_simd_generic = {expand, finish, partition,
                                                sample, match,  MAX_PATTERNS};
