#ifndef WORDS_TAKE_LINE_H
#define WORDS_TAKE_LINE_H

#include "base/span.h"

/* Takes a line off the front of `rest`, and returns it without its LF or CR LF. */
static inline struct span take_line(struct span *rest)
{
    const char *start = rest->text, *newline = memchr(start, '\n', rest->len);
    const size_t len = newline != NULL ? (size_t)(newline - start) : rest->len;

    *rest = span_after(*rest, len + (newline != NULL));
    return (struct span){start, len - (len > 0 && start[len - 1] == '\r')};
}

#endif
