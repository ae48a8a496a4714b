#ifndef BASE_UTIL_H
#define BASE_UTIL_H

#include <assert.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* These evaluate an argument twice. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define PRINTF_LIKE(format_index, first_index) \
    __attribute__((format(printf, format_index, first_index)))

/* A function that only prefetches needs this: gcc finds that it has no effect, and drops the call.
 */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* With a constant size it compiles to plain moves. */
static ALWAYS_INLINE void swap_items(void *items, size_t size, size_t a, size_t b)
{
    char *const bytes = items, held[64];

    for (size_t done = 0; done < size; done += sizeof held) {
        const size_t piece = MIN(size - done, sizeof held);

        memcpy(held, bytes + a * size + done, piece);
        memmove(bytes + a * size + done, bytes + b * size + done, piece);
        memcpy(bytes + b * size + done, held, piece);
    }
}

#endif
