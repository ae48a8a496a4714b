#include "maze/solve/queries/open_list.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

static bool is_cheaper(const void *one, const void *other)
{
    return ((const struct maze_arc *)one)->cost < ((const struct maze_arc *)other)->cost;
}

static const struct heap_order order = {sizeof(struct maze_arc), is_cheaper};

static NEVER_INLINE void push_on_heap(struct maze_open_list *list, struct maze_arc arc)
{
    maze_arcs_add(&list->heap, arc);
    list->failed |= list->heap.failed;
    if (!list->failed)
        heap_sift_up(list->heap.items, list->heap.count - 1, order);
}

static NEVER_INLINE bool grow(struct maze_open_list *list)
{
    struct maze_open_entry *entries =
        list->count < UINT32_MAX / 2
            ? array_reserve(list->entries, &list->capacity, list->count + 1, sizeof *entries)
            : NULL;

    list->failed |= entries == NULL;
    list->entries = entries != NULL ? entries : list->entries;
    return entries != NULL;
}

static int64_t bucket_of(const struct maze_open_list *list, int64_t cost)
{
    return MAX(cost - list->base, 0) >> list->width_bits;
}

void maze_open_push(struct maze_open_list *list, struct maze_arc arc)
{
    const size_t bucket = (size_t)MIN(bucket_of(list, arc.cost), MAZE_OPEN_BUCKETS);

    if (UNLIKELY(bucket == MAZE_OPEN_BUCKETS)) {
        push_on_heap(list, arc);
    } else if (LIKELY(list->count < list->capacity) || grow(list)) {
        list->entries[list->count++] = (struct maze_open_entry){arc, list->heads[bucket]};
        list->heads[bucket] = (uint32_t)list->count;
        list->used[bucket / 64] |= (uint64_t)1 << bucket % 64;
        list->used_words |= (uint64_t)1 << bucket / 64;
    }
}

/* Moves the buckets on to the cheapest arc of the heap, and fills them from it. */
static NEVER_INLINE void refill(struct maze_open_list *list)
{
    struct maze_arcs *heap = &list->heap;

    list->count = 0;
    list->base = heap->items[0].cost;
    while (heap->count > 0 && bucket_of(list, heap->items[0].cost) < MAZE_OPEN_BUCKETS) {
        maze_open_push(list, heap->items[0]);
        heap->items[0] = heap->items[--heap->count];
        heap_sift_down(heap->items, heap->count, 0, order);
    }
}

/* With the buckets below every cost, the next search begins in the heap, which then places them. */
static void clear(struct maze_open_list *list)
{
    for (; list->used_words != 0; list->used_words &= list->used_words - 1) {
        const size_t word = (size_t)__builtin_ctzll(list->used_words);

        memset(&list->heads[64 * word], 0, 64 * sizeof *list->heads);
        list->used[word] = 0;
    }
    list->count = list->heap.count = 0;
    list->base = -MAZE_COST_NONE;
}

bool maze_open_pop(struct maze_open_list *list, int64_t limit, struct maze_arc *arc)
{
    if (UNLIKELY(list->used_words == 0) && list->heap.count > 0)
        refill(list);
    if (LIKELY(list->used_words != 0)) {
        const size_t word = (size_t)__builtin_ctzll(list->used_words);
        const size_t bucket = 64 * word + (size_t)__builtin_ctzll(list->used[word]);
        const struct maze_open_entry *entry = &list->entries[list->heads[bucket] - 1];
        const uint64_t used = list->used[word] ^ (uint64_t)(entry->next == 0) << bucket % 64;

        *arc = entry->arc;
        list->heads[bucket] = entry->next;
        list->used[word] = used;
        list->used_words ^= (uint64_t)(used == 0) << word;
        if (bucket == 0 || list->base + (int64_t)(bucket << list->width_bits) < limit)
            return true;
    }
    clear(list);
    return false;
}

void maze_open_free(struct maze_open_list *list)
{
    free(list->entries);
    free(list->heap.items);
}
