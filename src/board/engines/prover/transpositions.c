#include "board/engines/prover/transpositions.h"

#include "base/util.h"

enum {
    FIRST_BUCKETS = 32,
    ENTRIES_PER_BUCKET = 2, /* On average, before doubling: hardly any bucket overflows. */
};

static bool reserve(struct prover_table *table, size_t wanted)
{
    if (!board_table_reserve(&table->memory, wanted, table->active, sizeof *table->buckets))
        return false;
    table->buckets = table->memory.buckets;
    return true;
}

bool prover_table_open(struct prover_table *table, size_t hash_bytes)
{
    const size_t most =
        board_table_limit(hash_bytes, TABLE_USUAL_BYTES, UINT64_MAX, sizeof *table->buckets);

    *table = (struct prover_table){.allowed = (size_t)1 << (63 - __builtin_clzll(most))};
    return reserve(table, MIN(table->allowed, FIRST_BUCKETS));
}

void prover_table_close(struct prover_table *table)
{
    board_table_release(&table->memory);
}

void prover_table_empty(struct prover_table *table)
{
    table->active = MIN(table->allowed, FIRST_BUCKETS);
    table->entries = 0;
    for (size_t i = 0; i < table->active; i++)
        table->buckets[i].used = 0;
}

static void split(struct prover_bucket *low, struct prover_bucket *high, uint64_t bit)
{
    const int count = low->used;

    low->used = high->used = 0;
    for (int slot = 0; slot < count; slot++) {
        struct prover_bucket *home = (low->key[slot] & bit) != 0 ? high : low;
        home->key[home->used] = low->key[slot];
        home->effort[home->used] = low->effort[slot];
        home->data[home->used++] = low->data[slot];
    }
}

/* Without the memory, the search goes on in the table that it has. */
static void grow(struct prover_table *table)
{
    if (!reserve(table, 2 * table->active)) {
        table->allowed = table->active;
        return;
    }
    for (size_t i = 0; i < table->active; i++)
        split(&table->buckets[i], &table->buckets[table->active + i], table->active);
    table->active *= 2;
}

static int cheapest_slot(const struct prover_bucket *bucket)
{
    int cheapest = 0;
    for (int slot = 1; slot < PROOF_BUCKET_SLOTS; slot++)
        if (bucket->effort[slot] < bucket->effort[cheapest])
            cheapest = slot;
    return cheapest;
}

void prover_table_put(struct prover_table *table, uint64_t key, uint64_t data, uint64_t nodes)
{
    if (table->entries >= ENTRIES_PER_BUCKET * table->active && table->active < table->allowed)
        grow(table);

    struct prover_bucket *bucket = prover_table_bucket(table, key);
    int effort = 64 - __builtin_clzll(nodes | 1);
    int slot = 0;
    while (slot < bucket->used && bucket->key[slot] != key)
        slot++;
    if (slot < bucket->used) {
        effort = MAX(effort, bucket->effort[slot]);
    } else if (slot < PROOF_BUCKET_SLOTS) {
        bucket->used++;
        table->entries++;
    } else {
        slot = cheapest_slot(bucket);
    }
    bucket->key[slot] = key;
    bucket->effort[slot] = (uint8_t)effort;
    bucket->data[slot] = data;
}
