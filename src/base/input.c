#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { BLOCK_BYTES = 1 << 16, UTF16_BLOCK_BYTES = 1 << 13, LONGEST_READ = 1 << 30 };
enum { CACHED_BYTES = 1 << 18 }; /* So much is still in the cache when the caller looks at it. */
enum { LINE_TOO_LONG = -1, BAD_UTF16 = -2 }; /* Failures with no errno value. */

struct input input_from_fd(int fd, const char *name)
{
    return (struct input){.name = name, .fd = fd};
}

struct input input_from_memory(struct span text)
{
    return (struct input){.name = "-", .fd = -1, .memory = text};
}

bool input_open(struct input *in, const char *path, struct error *err)
{
    const bool is_file = strcmp(path, "-") != 0;
    const int fd = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    struct stat status;

    if (fd < 0)
        return error_system(err, NULL, errno);
    if (is_file && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        return error_system(err, NULL, EISDIR);
    }
    *in = input_from_fd(fd, path);
    in->owns_fd = is_file;
    return true;
}

uint64_t input_size_hint(const struct input *in)
{
    struct stat status;

    if (in->fd < 0)
        return in->memory.len;
    return fstat(in->fd, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
}

void input_widen_pipe(const struct input *in)
{
#ifdef F_SETPIPE_SZ
    fcntl(in->fd, F_SETPIPE_SZ, 1 << 20);
#else
    (void)in;
#endif
}

static bool fail(struct input *in, int code)
{
    if (in->failure == 0)
        in->failure = code;
    in->ended = true;
    return false;
}

bool input_is_ready(const struct input *in)
{
    return in->fd < 0 || poll(&(struct pollfd){.fd = in->fd, .events = POLLIN}, 1, 0) == 1;
}

static size_t read_fd(struct input *in, char *bytes, size_t len)
{
    if (in->before_wait != NULL && !input_is_ready(in))
        in->before_wait(in->wait_context);
    while (!in->ended) {
        const ssize_t got = read(in->fd, bytes, MIN(len, LONGEST_READ));
        if (got >= 0)
            return (size_t)got;
        if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = in->fd, .events = POLLIN}, 1, -1);
        } else if (errno != EINTR) {
            fail(in, errno);
        }
    }
    return 0;
}

static size_t read_source(struct input *in, char *bytes, size_t len)
{
    size_t got = 0;

    if (in->ended)
        return 0;
    if (in->fd >= 0) {
        got = read_fd(in, bytes, len);
    } else if (in->memory.len > 0) {
        got = MIN(len, in->memory.len);
        memcpy(bytes, in->memory.text, got);
        in->memory = span_after(in->memory, got);
    }
    in->ended = got == 0;
    return got;
}

static bool make_room(struct input *in)
{
    if (in->start > 0) {
        memmove(in->data, in->data + in->start, in->end - in->start);
        in->end -= in->start;
        in->start = 0;
    }
    const size_t old_capacity = in->capacity;
    char *data = array_reserve(in->data, &in->capacity, in->end + BLOCK_BYTES, 1);
    if (data == NULL)
        return fail(in, ENOMEM);
    if (in->capacity > old_capacity)
        advise_huge_pages(data, in->capacity);
    in->data = data;
    return true;
}

static uint32_t utf16_unit(const struct input *in, const char *bytes)
{
    const uint32_t first = (uint8_t)bytes[0], second = (uint8_t)bytes[1];
    return in->encoding == INPUT_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* Appends the whole characters of `bytes`, and keeps the rest for the next block. */
static void decode_utf16(struct input *in, const char *bytes, size_t len)
{
    size_t at = 0;

    for (; at + 2 <= len; at += 2) {
        uint32_t code = utf16_unit(in, bytes + at);
        if (code >= 0xD800 && code <= 0xDFFF) {
            if (at + 4 > len)
                break;
            const uint32_t low = utf16_unit(in, bytes + at + 2);
            if (code >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) {
                fail(in, BAD_UTF16);
                return;
            }
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
            at += 2;
        }
        in->end += utf8_encode(in->data + in->end, code);
    }
    in->undecoded_len = len - at;
    memcpy(in->undecoded, bytes + at, in->undecoded_len);
}

static void fill_utf16(struct input *in)
{
    char block[UTF16_BLOCK_BYTES];
    const size_t kept = in->undecoded_len;

    memcpy(block, in->undecoded, kept);
    const size_t got = read_source(in, block + kept, sizeof block - kept);
    if (got > 0)
        decode_utf16(in, block, kept + got);
    else if (kept > 0)
        fail(in, BAD_UTF16);
}

/* Reads only as far as it takes to tell whether there is a byte order mark. */
static void decide_encoding(struct input *in)
{
    char block[UTF16_BLOCK_BYTES];
    struct span head = {block, 0};

    do
        head.len += read_source(in, block + head.len, sizeof block - head.len);
    while (!in->ended && head.len < 3 && (uint8_t)block[0] >= 0xEF);

    const bool little = span_starts_with(head, "\xFF\xFE");
    if (little || span_starts_with(head, "\xFE\xFF")) {
        in->encoding = little ? INPUT_UTF16_LE : INPUT_UTF16_BE;
        decode_utf16(in, block + 2, head.len - 2);
        return;
    }
    if (span_starts_with(head, "\xEF\xBB\xBF"))
        head = span_after(head, 3);
    in->encoding = INPUT_BYTES;
    memcpy(in->data + in->end, head.text, head.len);
    in->end += head.len;
}

bool input_fill(struct input *in)
{
    if (in->ended || !make_room(in))
        return false;

    const size_t before = in->end;
    while (in->end == before && !in->ended) {
        if (in->encoding == INPUT_UNDECIDED)
            decide_encoding(in);
        else if (in->encoding == INPUT_BYTES)
            in->end +=
                read_source(in, in->data + in->end, MIN(in->capacity - in->end, CACHED_BYTES));
        else
            fill_utf16(in);
    }
    return in->end > before;
}

bool input_need(struct input *in, size_t len)
{
    while (in->end - in->start < len)
        if (!input_fill(in))
            return false;
    return true;
}

size_t input_read(struct input *in, void *bytes, size_t len)
{
    if (len == 0)
        return 0;
    if (in->start == in->end && in->encoding == INPUT_BYTES)
        return read_source(in, bytes, len);
    if (!input_need(in, 1))
        return 0;
    len = MIN(len, in->end - in->start);
    memcpy(bytes, in->data + in->start, len);
    input_take(in, len);
    return len;
}

/* The offset of the first CR or LF from `at`, or the length. Looking through a window keeps a
 * file with no LF from being scanned to its end for each line. */
static size_t find_line_end(struct span text, size_t at)
{
    while (at < text.len) {
        const char *window = text.text + at;
        const size_t len = MIN(text.len - at, 4096);
        const char *lf = memchr(window, '\n', len);
        const char *cr = memchr(window, '\r', lf != NULL ? (size_t)(lf - window) : len);

        if (cr != NULL || lf != NULL)
            return (size_t)((cr != NULL ? cr : lf) - text.text);
        at += len;
    }
    return text.len;
}

bool input_line(struct input *in, struct span *line)
{
    size_t len = 0;

    if (in->after_cr && input_need(in, 1) && in->data[in->start] == '\n')
        input_take(in, 1);
    in->after_cr = false;

    do {
        len = find_line_end(input_buffered(in), len);
        if (in->line_limit > 0 && len > in->line_limit)
            return fail(in, LINE_TOO_LONG);
    } while (len == in->end - in->start && input_fill(in));

    const struct span text = input_buffered(in);
    if (len == text.len && (len == 0 || !input_ok(in)))
        return false;
    *line = (struct span){text.text, len};
    if (len < text.len) {
        const bool crlf = span_starts_with(span_after(text, len), "\r\n");
        in->after_cr = text.text[len] == '\r' && !crlf;
        len += crlf ? 2 : 1;
    }
    input_take(in, len);
    in->line++;
    return true;
}

bool input_line_is_too_long(const struct input *in)
{
    return in->failure == LINE_TOO_LONG;
}

void input_skip_long_line(struct input *in)
{
    const size_t number = in->line + 1;
    struct span ending;

    in->failure = 0;
    in->ended = false;
    do
        input_take(in, find_line_end(input_buffered(in), 0));
    while (in->start == in->end && input_fill(in));
    input_line(in, &ending);
    in->line = number;
}

bool input_close(struct input *in, struct error *err)
{
    if (in->owns_fd)
        close(in->fd);
    free(in->data);
    in->data = NULL;
    in->start = in->end = in->capacity = 0;
    in->owns_fd = false;

    switch (in->failure) {
    case 0:
        return true;
    case ENOMEM:
        return error_no_memory(err);
    case LINE_TOO_LONG:
        return error_at(err, in->line + 1, "a line is longer than %zu bytes", in->line_limit);
    case BAD_UTF16:
        return error_set(err, "damaged UTF-16: half a character");
    default:
        return error_system(err, "cannot read", in->failure);
    }
}
