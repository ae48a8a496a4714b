#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Makes room for at least `wanted` items, doubling. Returns the array, which may have moved, or
 * NULL with `items` and `*capacity` as they were. `items` may be NULL at first. */
void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* Zeroed, page-aligned memory that costs nothing until it is touched; NULL if there is none. */
void *pages_alloc(size_t bytes);

/* The same in huge pages where the system has them. Random access is much faster, but the first
 * touch of each 2 MB takes about as long as starting a process. */
void *pages_alloc_huge(size_t bytes);

/* Moves the first `kept_bytes` of `pages`, which may be NULL, into pages_alloc_huge(new_bytes).
 * Returns NULL, with `pages` as they were, if there are none. */
void *pages_grow(void *pages, size_t bytes, size_t kept_bytes, size_t new_bytes);

/* Asks for huge pages under a large block from malloc(), which makes it much faster to fill. */
void advise_huge_pages(void *block, size_t bytes);

void pages_free(void *pages, size_t bytes); /* Accepts NULL. */

#endif
