#include "base/span.h"

#include "base/swar.h"
#include "base/util.h"

static const char *const wide_blanks[] = {"\xC2\xA0", "\xE2\x80\xAF", "\xE3\x80\x80"};

int ascii_hex_value(char c)
{
    if (ascii_is_digit(c))
        return c - '0';
    c = ascii_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

bool span_is(struct span span, const char *text)
{
    return span.len == strlen(text) && span_starts_with(span, text);
}

bool span_is_any_case(struct span span, const char *text)
{
    for (size_t i = 0; i < span.len; i++)
        if (text[i] == '\0' || ascii_lower(span.text[i]) != ascii_lower(text[i]))
            return false;
    return text[span.len] == '\0';
}

bool span_starts_with(struct span span, const char *prefix)
{
    const size_t len = strlen(prefix);
    return len == 0 || (span.len >= len && memcmp(span.text, prefix, len) == 0);
}

bool span_has(struct span span, char c)
{
    return span.len > 0 && memchr(span.text, c, span.len) != NULL;
}

static bool is_graphic(char c)
{
    return c > ' ' && c <= '~';
}

static size_t wide_blank_size(struct span span)
{
    for (size_t i = 0; i < COUNT(wide_blanks); i++)
        if (span_starts_with(span, wide_blanks[i]))
            return strlen(wide_blanks[i]);
    return 0;
}

static ALWAYS_INLINE size_t blank_size(struct span span)
{
    if (span.len == 0 || is_graphic(span.text[0]))
        return 0;
    return span.text[0] == ' ' || span.text[0] == '\t' ? 1 : wide_blank_size(span);
}

size_t span_blank_size(struct span span)
{
    return blank_size(span);
}

static ALWAYS_INLINE struct span skip_blanks(struct span span)
{
    for (size_t size; (size = blank_size(span)) > 0;)
        span = span_after(span, size);
    return span;
}

static size_t last_blank_size(struct span span)
{
    for (size_t size = 1; size <= 3 && size <= span.len; size++)
        if (span_blank_size(span_after(span, span.len - size)) == size)
            return size;
    return 0;
}

struct span span_trim(struct span span)
{
    span = skip_blanks(span);
    while (span.len > 0 && !is_graphic(span.text[span.len - 1]) && last_blank_size(span) > 0)
        span.len -= last_blank_size(span);
    return span;
}

bool span_next_word(struct span *rest, struct span *word)
{
    const struct span text = skip_blanks(*rest);
    size_t len = 0;

    if (text.len == 0)
        return false;
    while (len + SWAR_BYTES <= text.len) {
        const uint64_t others = swar_ascii_above(swar_load(text.text + len), ' ') ^ SWAR_EACH(0x80);

        len += others != 0 ? (size_t)__builtin_ctzll(others) / 8 : SWAR_BYTES;
        if (others != 0)
            break;
    }
    while (len < text.len && blank_size(span_after(text, len)) == 0)
        len++;
    *word = (struct span){text.text, len};
    *rest = span_after(text, len);
    return true;
}

bool span_split(struct span span, char separator, struct span *before, struct span *after)
{
    const char *found = span.len > 0 ? memchr(span.text, separator, span.len) : NULL;

    if (found == NULL) {
        *before = span;
        *after = (struct span){"", 0};
        return false;
    }
    *before = (struct span){span.text, (size_t)(found - span.text)};
    *after = span_after(span, before->len + 1);
    return true;
}
