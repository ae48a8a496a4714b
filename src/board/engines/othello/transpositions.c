#include "board/engines/othello/transpositions.h"

#include <limits.h>
#include <string.h>

#include "base/util.h"

enum { FIRST_BUCKETS = 512, LEAST_GROWTH = 4 };

_Static_assert(sizeof(struct othello_finding) == sizeof(uint64_t), "a finding is one atomic word");

void othello_table_free(struct othello_table *table)
{
    board_table_release(&table->memory);
    *table = (struct othello_table){0};
}

static bool resize(struct othello_table *table, size_t wanted)
{
    if (!board_table_reserve(&table->memory, wanted, table->used, sizeof *table->buckets))
        return false;
    table->buckets = table->memory.buckets;
    table->used = wanted;
    return true;
}

bool othello_table_reset(struct othello_table *table, size_t most_buckets)
{
    if (table->generation == UINT_MAX)
        othello_table_free(table);
    table->generation++;
    table->allowed = most_buckets;
    table->used = 0;
    return resize(table, MIN(most_buckets, FIRST_BUCKETS));
}

static struct othello_finding finding_at(const struct othello_bucket *bucket, int way)
{
    uint64_t word = atomic_load_explicit(&bucket->entries[way].finding, memory_order_acquire);
    struct othello_finding finding;
    memcpy(&finding, &word, sizeof finding);
    return finding;
}

static void put(struct othello_bucket *bucket, int way, struct othello_position position,
                struct othello_finding finding)
{
    uint64_t word;
    memcpy(&word, &finding, sizeof word);
    atomic_store_explicit(&bucket->entries[way].own, position.own, memory_order_release);
    atomic_store_explicit(&bucket->entries[way].opp, position.opp, memory_order_release);
    atomic_store_explicit(&bucket->entries[way].finding, word, memory_order_release);
}

static inline struct othello_position position_at(const struct othello_bucket *bucket, int way)
{
    return (struct othello_position){
        atomic_load_explicit(&bucket->entries[way].own, memory_order_acquire),
        atomic_load_explicit(&bucket->entries[way].opp, memory_order_acquire),
    };
}

static inline bool holds(const struct othello_bucket *bucket, int way,
                         struct othello_position position, enum othello_level level)
{
    return othello_same(position_at(bucket, way), position) &&
           (finding_at(bucket, way).level == OTHELLO_ESTIMATE) == (level == OTHELLO_ESTIMATE);
}

struct othello_finding othello_table_find(const struct othello_table *table,
                                          struct othello_position position,
                                          enum othello_level level)
{
    const struct othello_bucket *bucket = othello_table_bucket(table, position, level);
    const struct othello_finding nothing = {.move = OTHELLO_NO_MOVE};
    unsigned version = atomic_load_explicit(&bucket->version, memory_order_acquire);
    int way = holds(bucket, 0, position, level) ? 0 : 1;
    if (!holds(bucket, way, position, level) ||
        atomic_load_explicit(&bucket->generation, memory_order_acquire) != table->generation)
        return nothing;
    struct othello_finding finding = finding_at(bucket, way);
    bool settled =
        version % 2 == 0 && atomic_load_explicit(&bucket->version, memory_order_relaxed) == version;
    return settled ? finding : nothing;
}

/* Of two findings on one position, the more thorough stands. Equal ones pool their bounds. */
static struct othello_finding merged(struct othello_finding old, struct othello_finding new)
{
    if (old.depth > new.depth || old.level > new.level)
        return old;
    if (new.move == OTHELLO_NO_MOVE)
        new.move = old.move;
    if (old.depth < new.depth || old.level < new.level || old.lower > new.upper ||
        old.upper < new.lower)
        return new;
    if (old.lower > new.lower) {
        new.lower = old.lower;
        new.move = old.move;
    }
    if (old.upper < new.upper)
        new.upper = old.upper;
    return new;
}

static int worth(struct othello_finding finding)
{
    return finding.depth + finding.level;
}

static void store_locked(struct othello_bucket *bucket, struct othello_position position,
                         struct othello_finding finding)
{
    for (int way = 0; way < 2; way++) {
        if (holds(bucket, way, position, finding.level)) {
            put(bucket, way, position, merged(finding_at(bucket, way), finding));
            return;
        }
    }
    put(bucket, worth(finding_at(bucket, 1)) < worth(finding_at(bucket, 0)), position, finding);
}

void othello_table_store(struct othello_table *table, struct othello_position position,
                         struct othello_finding finding)
{
    struct othello_bucket *bucket = othello_table_bucket(table, position, finding.level);
    unsigned version = atomic_load_explicit(&bucket->version, memory_order_relaxed) & ~1U;
    /* A finding that is dropped can be found again, so a writer never waits for another. */
    if (!atomic_compare_exchange_strong_explicit(&bucket->version, &version, version + 1,
                                                 memory_order_acquire, memory_order_relaxed))
        return;
    if (atomic_load_explicit(&bucket->generation, memory_order_relaxed) != table->generation) {
        for (int way = 0; way < 2; way++)
            put(bucket, way, (struct othello_position){0}, (struct othello_finding){0});
        atomic_store_explicit(&bucket->generation, table->generation, memory_order_release);
    }
    finding.present = true;
    store_locked(bucket, position, finding);
    atomic_store_explicit(&bucket->version, version + 2, memory_order_release);
}

/* A larger table puts no entry in an earlier bucket, so they can move in place, last first. */
void othello_table_grow(struct othello_table *table, uint64_t bytes)
{
    size_t old = table->used;
    uint64_t wanted = bytes / sizeof *table->buckets;
    if (wanted <= old || old == table->allowed)
        return;
    if (!resize(table, (size_t)MIN(MAX(wanted, LEAST_GROWTH * old), table->allowed)))
        return;
    for (size_t i = old; i-- > 0;) {
        struct othello_bucket *bucket = &table->buckets[i];
        if (atomic_load(&bucket->generation) != table->generation)
            continue;
        struct othello_position positions[] = {position_at(bucket, 0), position_at(bucket, 1)};
        struct othello_finding findings[] = {finding_at(bucket, 0), finding_at(bucket, 1)};
        atomic_store_explicit(&bucket->generation, 0, memory_order_relaxed);
        for (int way = 0; way < 2; way++)
            if (findings[way].present)
                othello_table_store(table, positions[way], findings[way]);
    }
}
