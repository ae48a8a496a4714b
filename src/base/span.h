#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Borrowed bytes, with no final NUL and perhaps NULs within. */
struct span {
    const char *text;
    size_t len;
};

/* The arguments for "%.*s", cut to a length that suits a message. */
#define SPAN_ARGS(span) (int)((span).len < 60 ? (span).len : 60), (span).text

static inline struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

static inline struct span span_after(struct span span, size_t skipped)
{
    return (struct span){span.text + skipped, span.len - skipped};
}

/* Unlike <ctype.h>, these take any char and ignore the locale. */
static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char ascii_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool ascii_is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* The value of a hexadecimal digit, or -1. */
int ascii_hex_value(char c);

bool span_is(struct span span, const char *text);
bool span_is_any_case(struct span span, const char *text);
bool span_starts_with(struct span span, const char *prefix);
bool span_has(struct span span, char c);

/* A blank is a space, a tab, or a no-break or ideographic space. Returns the size in bytes of the
 * blank that `span` starts with, or 0. */
size_t span_blank_size(struct span span);
struct span span_trim(struct span span);

/* Takes the next run of non-blanks off the front of `rest`. False if only blanks remain. */
bool span_next_word(struct span *rest, struct span *word);

/* Splits round the first `separator`. With none, returns false; `before` is then all of `span`
 * and `after` is empty. */
bool span_split(struct span span, char separator, struct span *before, struct span *after);

#endif
