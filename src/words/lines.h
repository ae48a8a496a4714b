/* The lines of a text in memory. */
#ifndef WORDS_LINES_H
#define WORDS_LINES_H

#include "base/span.h"

/* Takes a line off the front of `rest`, and returns it without its LF or CR LF. */
static inline struct span take_line(struct span *rest)
{
    const char *start = rest->text, *newline = memchr(start, '\n', rest->len);
    const size_t len = newline != NULL ? (size_t)(newline - start) : rest->len;

    *rest = span_after(*rest, len + (newline != NULL));
    return (struct span){start, len - (len > 0 && start[len - 1] == '\r')};
}

/* The offset of the line that holds the byte at `at`. */
static inline size_t line_start(struct span text, size_t at)
{
    const char *newline = memrchr(text.text, '\n', at);

    return newline != NULL ? (size_t)(newline - text.text) + 1 : 0;
}

/* The offset of the line after that one, or the length. */
static inline size_t next_line_start(struct span text, size_t at)
{
    const char *newline = memchr(text.text + at, '\n', text.len - at);

    return newline != NULL ? (size_t)(newline - text.text) + 1 : text.len;
}

/* That line itself, without its LF or CR LF. */
static inline struct span line_around(struct span text, size_t at)
{
    struct span rest = span_after(text, line_start(text, at));

    return take_line(&rest);
}

#endif
