#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include <stdint.h>

#include "base/error.h"
#include "base/span.h"

/* Buffered bytes, bound for a file descriptor or kept in memory. The first failure, of a write or
 * of an allocation, is remembered and makes later calls do nothing, so writers need no checks. */
struct output {
    char *data;
    size_t len, capacity;
    int fd;      /* -1 in memory. */
    int failure; /* An errno value, or 0. */
};

struct output output_to(int fd); /* The descriptor stays the caller's. */
struct output output_in_memory(void);

static inline bool output_ok(const struct output *out)
{
    return out->failure == 0;
}

/* What an output in memory holds, until the next write. */
static inline struct span output_text(const struct output *out)
{
    return (struct span){out->len > 0 ? out->data : "", out->len};
}

/* Forgets what has not been written, and keeps the memory. */
static inline void output_clear(struct output *out)
{
    out->len = 0;
}

bool output_make_room(struct output *out, size_t bytes); /* The slow half of output_reserve(). */

/* Room to fill in place, or NULL after a failure. Tell output_commit() where the filling ended. */
static inline char *output_reserve(struct output *out, size_t bytes)
{
    if (LIKELY(bytes < out->capacity - out->len) || output_make_room(out, bytes))
        return out->data + out->len;
    return NULL;
}

static inline void output_commit(struct output *out, const char *end)
{
    out->len = (size_t)(end - out->data);
}

static inline void output_char(struct output *out, char c)
{
    char *room = output_reserve(out, 1);
    if (room != NULL) {
        *room = c;
        out->len++;
    }
}

void output_bytes(struct output *out, const void *bytes,
                  size_t len); /* Large runs skip the buffer. */
void output_span(struct output *out, struct span span);
void output_string(struct output *out, const char *text);
void output_repeat(struct output *out, char c, size_t count);
void output_uint(struct output *out, uint64_t number);
void output_int(struct output *out, int64_t number);
void output_format(struct output *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends all of `part`, which is in memory. Its failure, if any, is passed on instead. */
void output_append(struct output *out, const struct output *part);

/* For a writer of many megabytes: if the output is a pipe, asks the system for a larger one, so
 * that the writer and its reader need not take turns. It does no harm where that is refused. */
void output_widen_pipe(const struct output *out);

/* Records a failure that happened while making what was to be written. */
void output_fail(struct output *out, int code);

bool output_flush(struct output *out);

/* Flushes and frees. Returns false, with the cause, if anything was lost. */
bool output_close(struct output *out, struct error *err);

void output_free(struct output *out); /* Without flushing. */

/* Frees `scratch`, which helped to write to `out`, and passes on its failure, if any. */
void output_release(struct output *out, struct output *scratch);

#endif
