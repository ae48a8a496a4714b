#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { BLOCK_BYTES = 1 << 16, UTF16_BLOCK_BYTES = 1 << 13, LONGEST_READ = 1 << 30 };
enum { CACHED_BYTES = 1 << 18 }; /* So much is still in the cache when the caller looks at it. */
enum { LINE_TOO_LONG = -1, BAD_UTF16 = -2 }; /* Failures with no errno value. */

struct input_utf16 {
    iconv_t converter;
    size_t len;
    char bytes[]; /* Read, but not yet converted. There is room for UTF16_BLOCK_BYTES at least. */
};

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

static void start_utf16(struct input *in, const char *encoding, struct span head)
{
    struct input_utf16 *utf16 = malloc(sizeof *utf16 + MAX(head.len, UTF16_BLOCK_BYTES));

    if (utf16 == NULL || (intptr_t)(utf16->converter = iconv_open("UTF-8", encoding)) == -1) {
        fail(in, errno);
        free(utf16);
        return;
    }
    utf16->len = head.len;
    memcpy(utf16->bytes, head.text, head.len);
    in->utf16 = utf16;
    in->encoding = INPUT_UTF16;
}

/* Converts what has been read or, if that is less than a character, reads more. */
static void fill_utf16(struct input *in)
{
    struct input_utf16 *utf16 = in->utf16;
    char *from = utf16->bytes, *to = in->data + in->end;
    size_t room = in->capacity - in->end;

    if (iconv(utf16->converter, &from, &utf16->len, &to, &room) == (size_t)-1 && errno == EILSEQ)
        fail(in, BAD_UTF16);
    memmove(utf16->bytes, from, utf16->len);
    if (to == in->data + in->end && !in->ended) {
        utf16->len += read_source(in, utf16->bytes + utf16->len, UTF16_BLOCK_BYTES - utf16->len);
        if (in->ended && utf16->len > 0)
            fail(in, BAD_UTF16);
    }
    in->end = (size_t)(to - in->data);
}

/* Waits only for what it takes to tell whether there is a byte order mark. Returns the number of
 * bytes left in `block`, which is 0 for UTF-16. */
static size_t decide_encoding(struct input *in, char *block, size_t size)
{
    struct span head = {block, 0};

    do
        head.len += read_source(in, block + head.len, size - head.len);
    while (!in->ended && head.len < 3 && (uint8_t)block[0] >= 0xEF);

    const bool little = span_starts_with(head, "\xFF\xFE");
    in->encoding = INPUT_BYTES;
    if (little || span_starts_with(head, "\xFE\xFF")) {
        start_utf16(in, little ? "UTF-16LE" : "UTF-16BE", span_after(head, 2));
        return 0;
    }
    if (span_starts_with(head, "\xEF\xBB\xBF")) {
        head = span_after(head, 3);
        memmove(block, head.text, head.len);
    }
    return head.len;
}

bool input_fill(struct input *in)
{
    if (in->ended || !make_room(in))
        return false;

    const size_t before = in->end;
    while (in->end == before && !in->ended) {
        if (in->encoding == INPUT_UNDECIDED)
            in->end += decide_encoding(in, in->data + in->end, UTF16_BLOCK_BYTES);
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
    if (in->encoding == INPUT_UNDECIDED && len >= UTF16_BLOCK_BYTES) {
        const size_t got = decide_encoding(in, bytes, MIN(len, CACHED_BYTES));
        if (got > 0)
            return got;
    }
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

bool input_skip_long_line(struct input *in, size_t most)
{
    const size_t number = in->line + 1;
    struct span ending;

    in->failure = 0;
    in->ended = false;
    do {
        const size_t len = find_line_end(input_buffered(in), 0);

        if (len > most)
            return false;
        most -= len;
        input_take(in, len);
    } while (in->start == in->end && input_fill(in));
    input_line(in, &ending);
    in->line = number;
    return true;
}

bool input_close(struct input *in, struct error *err)
{
    if (in->owns_fd)
        close(in->fd);
    if (in->utf16 != NULL)
        iconv_close(in->utf16->converter);
    free(in->utf16);
    in->utf16 = NULL;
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
