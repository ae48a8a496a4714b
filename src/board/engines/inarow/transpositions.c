#include "board/engines/inarow/transpositions.h"

#include <string.h>

#include "base/util.h"

/* The fields of a word, from the lowest bit. The epoch and the hash's low bits make its tag. */
enum { POINT_AT = 0, DEPTH_AT = 10, BOUND_AT = 20, SCORE_AT = 22, EPOCH_AT = 38, CHECK_AT = 44 };

enum { EPOCHS = 1 << (CHECK_AT - EPOCH_AT) };

static unsigned field(uint64_t word, int from, int to)
{
    return (unsigned)(word >> from) & ((1U << (to - from)) - 1);
}

static uint64_t tag_of(const struct inarow_table *table, uint64_t hash)
{
    return hash << CHECK_AT | (uint64_t)table->epoch << EPOCH_AT;
}

static bool has_tag(uint64_t word, uint64_t tag)
{
    return (word ^ tag) >> EPOCH_AT == 0;
}

void inarow_table_free(struct inarow_table *table)
{
    board_table_release(&table->memory);
    *table = (struct inarow_table){0};
}

bool inarow_table_begin(struct inarow_table *table, size_t wanted)
{
    if (!board_table_reserve(&table->memory, wanted, 0, sizeof *table->buckets))
        return false;
    table->buckets = table->memory.buckets;
    if (++table->epoch == EPOCHS) {
        memset(table->buckets, 0, table->dirty * sizeof *table->buckets);
        table->dirty = 0;
        table->epoch = 1;
    }
    table->in_use = wanted;
    table->dirty = MAX(table->dirty, wanted);
    return true;
}

struct table_entry inarow_table_probe(const struct inarow_table *table, uint64_t hash)
{
    struct table_bucket *bucket = inarow_table_bucket(table, hash);
    uint64_t tag = tag_of(table, hash);
    uint64_t found = 0;
    for (int way = 0; way < TABLE_WAYS; way++) {
        uint64_t word = atomic_load_explicit(&bucket->words[way], memory_order_relaxed);
        found = has_tag(word, tag) ? word : found;
    }
    return (struct table_entry){
        .point = (int)field(found, POINT_AT, DEPTH_AT),
        .depth = (int)field(found, DEPTH_AT, BOUND_AT),
        .bound = field(found, BOUND_AT, SCORE_AT),
        .score = (int16_t)field(found, SCORE_AT, EPOCH_AT),
    };
}

void inarow_table_store(const struct inarow_table *table, uint64_t hash, struct table_entry entry)
{
    struct table_bucket *bucket = inarow_table_bucket(table, hash);
    uint64_t tag = tag_of(table, hash);
    int victim = 0;
    int least_depth = TABLE_MAX_DEPTH + 1;

    for (int way = 0; way < TABLE_WAYS; way++) {
        uint64_t word = atomic_load_explicit(&bucket->words[way], memory_order_relaxed);
        int depth = (int)field(word, DEPTH_AT, BOUND_AT);
        if (has_tag(word, tag) && entry.depth == 0 && depth > 0)
            return;
        if (has_tag(word, tag) || field(word, EPOCH_AT, CHECK_AT) != table->epoch) {
            victim = way; /* Ways fill in order, so no later one has the tag. */
            break;
        }
        if (depth < least_depth) {
            least_depth = depth;
            victim = way;
        }
    }
    uint64_t word = tag | (uint64_t)(uint16_t)entry.score << SCORE_AT |
                    (uint64_t)entry.bound << BOUND_AT |
                    (uint64_t)MIN(entry.depth, TABLE_MAX_DEPTH) << DEPTH_AT | (uint64_t)entry.point;
    atomic_store_explicit(&bucket->words[victim], word, memory_order_relaxed);
}
