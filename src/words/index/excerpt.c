#include "words/index/excerpt.h"

#include "words/unicode.h"

/* A byte that is not UTF-8 counts as a character. */
static const char *go_back(const char *at, const char *start, uint64_t characters)
{
    for (; characters > 0 && at > start; characters--) {
        size_t len = MIN((size_t)(at - start), UTF8_BYTES_MAX);

        while (len > 1 && unicode_decode(at - len, len).len != len)
            len--;
        at -= len;
    }
    return at;
}

static const char *go_on(const char *at, const char *end, uint64_t characters)
{
    for (uint32_t code; characters > 0 && at < end; characters--)
        at += utf8_decode(at, (size_t)(end - at), &code);
    return at;
}

static struct span between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

void word_excerpt_write(struct output *out, enum word_format format, struct excerpt_style style,
                        struct span line, struct span word)
{
    const char *word_end = word.text + word.len;
    const char *start = line.text, *end = line.text + line.len;

    if (style.width < line.len) {
        start = go_back(word.text, start, style.width);
        end = go_on(word_end, end, style.width);
    }
    if (format != FORMAT_TEXT || !style.is_coloured) {
        word_field_write(out, format, between(start, end));
        return;
    }
    word_field_write(out, format, between(start, word.text));
    output_string(out, "\033[1;31m");
    word_field_write(out, format, word);
    output_string(out, "\033[m");
    word_field_write(out, format, between(word_end, end));
}
