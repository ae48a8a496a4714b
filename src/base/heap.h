/* A binary heap in the caller's array. All is inline, so that a constant order costs no call. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdbool.h>

#include "base/util.h"

struct heap_order {
    size_t size; /* Of an item. */
    bool (*is_before)(const void *a, const void *b);
};

static ALWAYS_INLINE bool heap_is_before(const void *items, size_t a, size_t b,
                                         struct heap_order order)
{
    return order.is_before((const char *)items + a * order.size,
                           (const char *)items + b * order.size);
}

/* After the item `at` was added, or became earlier. */
static ALWAYS_INLINE void heap_sift_up(void *items, size_t at, struct heap_order order)
{
    for (; at > 0 && heap_is_before(items, at, (at - 1) / 2, order); at = (at - 1) / 2)
        swap_items(items, order.size, at, (at - 1) / 2);
}

/* After the item `at` was replaced, or became later. */
static ALWAYS_INLINE void heap_sift_down(void *items, size_t count, size_t at,
                                         struct heap_order order)
{
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap_is_before(items, child + 1, child, order);
        if (!heap_is_before(items, child, at, order))
            break;
        swap_items(items, order.size, at, child);
    }
}

#endif
