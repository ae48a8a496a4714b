#include "queens/count/join.h"

#include "base/util.h"

enum {
    SAMPLES = 32,
    TABLE_COST = 256, /* Building a table of patterns takes as long as this many queries. */
};

/* Moves the keys that lack `bit` to the front, and returns those. */
static struct keys keys_without(const struct queens_join *join, struct keys all, uint64_t bit)
{
    return (struct keys){all.at, join->kernel->partition(all.at, all.count, bit, join->scratch)};
}

static uint64_t match_all(const struct queens_join *join, struct keys patterns, struct keys queries)
{
    size_t most = join->kernel->max_patterns;
    uint64_t pairs = 0;

    for (size_t i = 0; i < patterns.count && queries.count > 0; i += most) {
        size_t count = MIN(patterns.count - i, most);
        pairs += join->kernel->match(patterns.at + i, count, queries.at, queries.count, join->bits);
    }
    return pairs;
}

/* The bit of `untried` that seems to rule out the most pairs, or 0 if none rules out any. */
static uint64_t best_bit(const struct queens_join *join, struct keys a, struct keys b,
                         uint64_t untried)
{
    uint8_t in_a[64];
    uint8_t in_b[64];
    unsigned best = 0; /* Clashes in the high bits and the place in the low, to need no branch. */

    join->kernel->sample(a.at, a.count, SAMPLES, in_a);
    join->kernel->sample(b.at, b.count, SAMPLES, in_b);
    for (; untried != 0; untried &= untried - 1) {
        unsigned place = (unsigned)__builtin_ctzll(untried);
        unsigned score = (unsigned)in_a[place] * in_b[place] * 64 + place;
        best = MAX(score, best);
    }
    return best < 64 ? 0 : UINT64_C(1) << (best % 64);
}

/* Patterns that have some bit need not meet the queries that have it too. Splitting so again and
 * again spares most pairs of long lists. Each level uses up a bit, which bounds the depth. */
static uint64_t divide(const struct queens_join *join, struct keys patterns, struct keys queries,
                       uint64_t untried)
{
    size_t table = join->kernel->max_patterns;
    uint64_t pairs = 0;

    while (patterns.count > table && queries.count > TABLE_COST) {
        uint64_t bit = best_bit(join, patterns, queries, untried);
        if (bit == 0)
            break;
        untried ^= bit;

        struct keys rest = keys_without(join, patterns, bit);
        /* A few with the bit stay behind if the last table of the rest has room for them. */
        size_t odd = (patterns.count - rest.count) % table;
        if (odd <= (table - rest.count % table) % table)
            rest.count += odd;

        struct keys with = {rest.at + rest.count, patterns.count - rest.count};
        if (with.count > 0)
            pairs += divide(join, with, keys_without(join, queries, bit), untried);
        patterns = rest;
    }
    return pairs + match_all(join, patterns, queries);
}

static uint64_t cost(const struct queens_join *join, struct keys patterns, struct keys queries)
{
    size_t table = join->kernel->max_patterns;

    return (uint64_t)((patterns.count + table - 1) / table) * (TABLE_COST + queries.count);
}

uint64_t queens_join_count(const struct queens_join *join, struct keys a, struct keys b)
{
    uint64_t all_bits = (UINT64_C(1) << join->bits) - 1;

    if (cost(join, a, b) <= cost(join, b, a))
        return divide(join, a, b, all_bits);
    return divide(join, b, a, all_bits);
}
