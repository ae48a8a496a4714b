#include "board/match/ratings/key_table.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

enum { FIRST_SLOT_COUNT = 64 };

void board_key_table_init(struct board_key_table *table)
{
    *table = (struct board_key_table){.bytes = output_in_memory()};
}

void board_key_table_free(struct board_key_table *table)
{
    output_free(&table->bytes);
    free(table->ends);
    free(table->slots);
}

struct span board_key_table_key(const struct board_key_table *table, uint32_t number)
{
    const size_t start = number > 0 ? table->ends[number - 1] : 0;

    return (struct span){output_text(&table->bytes).text + start, table->ends[number] - start};
}

/* The slot that holds the key, or the free one where it belongs. */
static uint32_t *slot_of(const struct board_key_table *table, struct span key)
{
    for (size_t at = hash_bytes(key.text, key.len);; at++) {
        uint32_t *slot = &table->slots[at & (table->slot_count - 1)];

        if (*slot == 0)
            return slot;

        const struct span held = board_key_table_key(table, *slot - 1);
        if (held.len == key.len && memcmp(held.text, key.text, key.len) == 0)
            return slot;
    }
}

bool board_key_table_find(const struct board_key_table *table, struct span key, uint32_t *number)
{
    const uint32_t held = table->count > 0 ? *slot_of(table, key) : 0;

    *number = held - 1;
    return held > 0;
}

static bool add_slots(struct board_key_table *table)
{
    const size_t count = MAX(2 * table->slot_count, FIRST_SLOT_COUNT);
    uint32_t *slots = calloc(count, sizeof *slots);

    if (slots == NULL)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
    for (uint32_t number = 0; number < table->count; number++)
        *slot_of(table, board_key_table_key(table, number)) = number + 1;
    return true;
}

bool board_key_table_add(struct board_key_table *table, struct span key, uint32_t *number)
{
    if (board_key_table_find(table, key, number))
        return true;
    if (table->count == INT32_MAX || (table->count >= table->slot_count / 2 && !add_slots(table)))
        return false;

    size_t *ends =
        array_reserve(table->ends, &table->ends_capacity, table->count + 1, sizeof *ends);
    if (ends == NULL)
        return false;
    table->ends = ends;
    output_span(&table->bytes, key);
    if (!output_ok(&table->bytes))
        return false;
    *number = table->count++;
    ends[*number] = table->bytes.len;
    *slot_of(table, key) = table->count;
    return true;
}
