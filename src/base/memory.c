#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/util.h"

static const size_t huge_page_bytes = (size_t)2 << 20;

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (items != NULL && wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 2 / item_size)
        return NULL;

    const size_t grown = MAX(MAX(wanted, 2 * *capacity), 16);
    void *moved = realloc(items, grown * item_size);
    if (moved != NULL)
        *capacity = grown;
    return moved;
}

/* What would fill half of a huge page gets a whole one. */
static size_t mapped_bytes(size_t bytes)
{
    return MAX(bytes, bytes >= huge_page_bytes / 2 ? huge_page_bytes : 1);
}

void *pages_alloc(size_t bytes)
{
    void *pages =
        mmap(NULL, mapped_bytes(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void *pages_alloc_huge(size_t bytes)
{
    bytes = mapped_bytes(bytes);
    if (bytes < huge_page_bytes || bytes > SIZE_MAX / 2)
        return pages_alloc(bytes);

    /* Huge pages must be aligned, so take too much and give back both ends. */
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), kept = (bytes + page - 1) / page * page;
    char *wide = pages_alloc(kept + huge_page_bytes);
    if (wide == NULL)
        return NULL;
    const size_t lead = -(uintptr_t)wide % huge_page_bytes;
    if (lead > 0)
        munmap(wide, lead);
    munmap(wide + lead + kept, huge_page_bytes - lead);
#ifdef MADV_HUGEPAGE
    madvise(wide + lead, kept, MADV_HUGEPAGE);
#endif
    return wide + lead;
}

void *pages_grow(void *pages, size_t bytes, size_t kept_bytes, size_t new_bytes)
{
    void *grown = pages_alloc_huge(new_bytes);

    if (grown != NULL && pages != NULL) {
        memcpy(grown, pages, kept_bytes);
        pages_free(pages, bytes);
    }
    return grown;
}

void advise_huge_pages(void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    /* The advice must cover the block's whole mapping, or realloc() could no longer move it. */
    const size_t lead = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);

    if (bytes >= 4 * huge_page_bytes)
        madvise((char *)block - lead, lead + bytes, MADV_HUGEPAGE);
#else
    (void)block;
    (void)bytes;
#endif
}

void pages_free(void *pages, size_t bytes)
{
    if (pages != NULL)
        munmap(pages, mapped_bytes(bytes));
}
