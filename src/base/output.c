#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

enum { BUFFER_BYTES = 1 << 16, LONGEST_WRITE = 1 << 30 };

struct output output_to(int fd)
{
    return (struct output){.fd = fd};
}

struct output output_in_memory(void)
{
    return output_to(-1);
}

static bool fail(struct output *out, int code)
{
    output_free(out);
    if (out->failure == 0)
        out->failure = code;
    return false;
}

static bool write_all(struct output *out, const char *bytes, size_t len)
{
    while (len > 0) {
        const ssize_t written = write(out->fd, bytes, MIN(len, LONGEST_WRITE));
        if (written >= 0) {
            bytes += written;
            len -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = out->fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return fail(out, errno);
        }
    }
    return true;
}

void output_widen_pipe(const struct output *out)
{
#ifdef F_SETPIPE_SZ
    if (fcntl(out->fd, F_GETPIPE_SZ) < 4 * BUFFER_BYTES)
        fcntl(out->fd, F_SETPIPE_SZ, 4 * BUFFER_BYTES);
#else
    (void)out;
#endif
}

void output_fail(struct output *out, int code)
{
    fail(out, code);
}

bool output_flush(struct output *out)
{
    if (out->fd >= 0 && write_all(out, out->data, out->len))
        out->len = 0;
    return output_ok(out);
}

bool output_make_room(struct output *out, size_t bytes)
{
    if (!output_flush(out))
        return false;
    if (bytes >= SIZE_MAX - out->len)
        return fail(out, ENOMEM);

    const size_t least = out->fd >= 0 ? BUFFER_BYTES : 256;
    char *data = array_reserve(out->data, &out->capacity, MAX(out->len + bytes + 1, least), 1);
    if (data == NULL)
        return fail(out, ENOMEM);
    out->data = data;
    return true;
}

void output_bytes(struct output *out, const void *bytes, size_t len)
{
    if (len >= BUFFER_BYTES && out->fd >= 0) {
        if (output_flush(out))
            write_all(out, bytes, len);
        return;
    }
    char *room = len > 0 ? output_reserve(out, len) : NULL;
    if (room != NULL) {
        memcpy(room, bytes, len);
        out->len += len;
    }
}

void output_span(struct output *out, struct span span)
{
    output_bytes(out, span.text, span.len);
}

void output_string(struct output *out, const char *text)
{
    output_span(out, span_of(text));
}

void output_repeat(struct output *out, char c, size_t count)
{
    while (count > 0) {
        const size_t len = MIN(count, BUFFER_BYTES / 2);
        char *room = output_reserve(out, len);
        if (room == NULL)
            return;
        memset(room, c, len);
        out->len += len;
        count -= len;
    }
}

void output_uint(struct output *out, uint64_t number)
{
    char *room = output_reserve(out, NUMBER_DIGITS_MAX);
    if (room != NULL)
        output_commit(out, number_format(room, number));
}

void output_int(struct output *out, int64_t number)
{
    if (number < 0)
        output_char(out, '-');
    output_uint(out, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void output_format(struct output *out, const char *format, ...)
{
    for (size_t room_bytes = 128;;) {
        char *room = output_reserve(out, room_bytes);
        va_list args;

        if (room == NULL)
            return;
        va_start(args, format);
        const int len = vsnprintf(room, room_bytes, format, args);
        va_end(args);
        if (len < 0) {
            fail(out, EOVERFLOW);
            return;
        }
        if ((size_t)len < room_bytes) {
            out->len += (size_t)len;
            return;
        }
        room_bytes = (size_t)len + 1;
    }
}

void output_append(struct output *out, const struct output *part)
{
    if (output_ok(part))
        output_span(out, output_text(part));
    else if (output_flush(out))
        fail(out, part->failure);
}

bool output_close(struct output *out, struct error *err)
{
    const bool ok = output_flush(out);

    output_free(out);
    if (ok)
        return true;
    return out->failure == ENOMEM ? error_no_memory(err)
                                  : error_system(err, "cannot write", out->failure);
}

void output_free(struct output *out)
{
    free(out->data);
    out->data = NULL;
    out->len = out->capacity = 0;
}

void output_release(struct output *out, struct output *scratch)
{
    output_clear(scratch);
    output_append(out, scratch);
    output_free(scratch);
}
