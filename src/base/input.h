#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include <stdint.h>

#include "base/error.h"
#include "base/span.h"

enum input_encoding {
    INPUT_UNDECIDED, /* The first bytes decide: a BOM is dropped, and UTF-16 becomes UTF-8. */
    INPUT_BYTES,     /* Passed on as they are. Set this before reading to keep a BOM. */
    INPUT_UTF16,     /* What a BOM decided; not for callers to set. */
};

/* One file, read through a buffer. No call waits for more bytes than it needs, so a filter can be
 * driven through a pipe. A failure looks like the end of input, and input_close() reports it.
 * The first group of fields is for callers to read and set. */
struct input {
    const char *name;  /* For messages; borrowed. Standard input is "-". */
    size_t line;       /* The number of the last line returned. */
    size_t line_limit; /* A longer line is a failure. 0 is no limit. */
    enum input_encoding encoding;
    void (*before_wait)(void *context); /* Called when no byte is ready: the time to flush. */
    void *wait_context;
    int fd; /* -1 in memory. */

    char *data;
    size_t start, end, capacity;
    struct span memory;
    struct input_utf16 *utf16;
    int failure;
    bool owns_fd, ended, after_cr;
};

/* "-" is standard input. On failure, which includes a folder, there is nothing to close. */
bool input_open(struct input *in, const char *path, struct error *err);
struct input input_from_fd(int fd, const char *name); /* The descriptor stays the caller's. */
struct input input_from_memory(struct span text);     /* `text` must outlive the input. */

/* The next line, without its LF, CR LF or CR. It lasts until the next call that reads. */
bool input_line(struct input *in, struct span *line);

/* Whether input_line() stopped at `line_limit`. Skipping that line mends the failure.
 * It gives up, and returns false, once it has skipped more than `most` bytes. */
bool input_line_is_too_long(const struct input *in);
bool input_skip_long_line(struct input *in, size_t most);

/* The bytes read but not yet taken. They last until the next call that reads. */
static inline struct span input_buffered(const struct input *in)
{
    return (struct span){in->data != NULL ? in->data + in->start : "", in->end - in->start};
}

static inline void input_take(struct input *in, size_t len)
{
    in->start += len;
}

/* Adds at least one byte to those buffered, growing the buffer if need be. False at the end. */
bool input_fill(struct input *in);

/* Buffers `len` bytes. False if the input ends first. */
bool input_need(struct input *in, size_t len);

/* Whether input_fill() would return at once. */
bool input_is_ready(const struct input *in);

/* Like read(): up to `len` bytes, without a copy where possible; 0 at the end. */
size_t input_read(struct input *in, void *bytes, size_t len);

/* The size of a regular file, as a hint for allocation; 0 for a pipe or a terminal. */
uint64_t input_size_hint(const struct input *in);

/* Ends the input after the bytes already read. `before_wait` may call this to avoid the wait. */
static inline void input_abandon(struct input *in)
{
    in->ended = true;
}

/* For bulk input: lets the writer of a pipe run further ahead, where the system allows it. */
void input_widen_pipe(const struct input *in);

static inline bool input_ok(const struct input *in)
{
    return in->failure == 0;
}

/* Returns false, with the cause, if the input ended in a failure. */
bool input_close(struct input *in, struct error *err);

#endif
