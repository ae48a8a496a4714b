#include "base/key_index.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

enum { FIRST_CAPACITY = 1 << 10 };

struct key_index_slot {
    uint64_t key;
    uint32_t value;
    bool taken;
};

static struct key_index_slot *probe(const struct key_index *index, uint64_t key)
{
    const size_t mask = index->capacity - 1;
    size_t at = key & mask;

    while (index->slots[at].taken && index->slots[at].key != key)
        at = (at + 1) & mask;
    return &index->slots[at];
}

static bool grow(struct key_index *index)
{
    struct key_index wider = {.count = index->count,
                              .capacity =
                                  index->capacity > 0 ? 2 * index->capacity : FIRST_CAPACITY};

    wider.slots = calloc(wider.capacity, sizeof *wider.slots);
    if (wider.slots == NULL)
        return false;
    advise_huge_pages(wider.slots, wider.capacity * sizeof *wider.slots);
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].taken)
            *probe(&wider, index->slots[i].key) = index->slots[i];
    free(index->slots);
    *index = wider;
    return true;
}

uint32_t *key_index_slot(struct key_index *index, uint64_t key)
{
    if (4 * index->count >= 3 * index->capacity && !grow(index))
        return NULL;

    struct key_index_slot *slot = probe(index, key);
    if (!slot->taken) {
        *slot = (struct key_index_slot){key, KEY_INDEX_NONE, true};
        index->count++;
    }
    return &slot->value;
}

void key_index_free(struct key_index *index)
{
    free(index->slots);
    *index = (struct key_index){0};
}
