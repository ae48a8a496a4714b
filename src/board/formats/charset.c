#include "board/formats/charset.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

#include "base/utf8.h"

enum { NAME_BYTES_MAX = 40 };

/* Programs write the name of the standard, and the characters of Microsoft's extension of it. */
static const struct double_byte_charset {
    const char *prefix, *read_as;
} double_byte_charsets[] = {
    {"gb", "GB18030"}, {"shift", "CP932"}, {"sjis", "CP932"},
    {"big", NULL},     {"cp9", NULL},      {"windows-31j", NULL},
};

static bool has_prefix(struct span name, const char *prefix)
{
    return span_is_any_case((struct span){name.text, MIN(name.len, strlen(prefix))}, prefix);
}

static const struct double_byte_charset *find_double_byte(struct span name)
{
    for (size_t i = 0; i < COUNT(double_byte_charsets); i++)
        if (has_prefix(name, double_byte_charsets[i].prefix))
            return &double_byte_charsets[i];
    return NULL;
}

bool board_charset_hides_ascii(struct span charset)
{
    return find_double_byte(charset) != NULL;
}

/* The highest character, or UTF8_INVALID. */
static uint32_t highest_in_utf8(struct span text)
{
    uint32_t highest = 0, code;

    while (text.len > 0) {
        text = span_after(text, utf8_decode(text.text, text.len, &code));
        highest = MAX(highest, code);
    }
    return highest;
}

static bool convert(struct output *out, struct span text, struct span charset)
{
    const struct double_byte_charset *known = find_double_byte(charset);
    char name[NAME_BYTES_MAX];
    size_t room = text.len * UTF8_BYTES_MAX;
    char *const bytes = output_reserve(out, room + text.len);

    if (bytes == NULL)
        return true;
    if (known != NULL && known->read_as != NULL)
        charset = span_of(known->read_as);
    snprintf(name, sizeof name, "%.*s", SPAN_ARGS(charset));

    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM)
            output_fail(out, ENOMEM);
        return false;
    }
    char *from = memcpy(bytes + room, text.text, text.len), *to = bytes;
    const bool ok = iconv(converter, &from, &text.len, &to, &room) != (size_t)-1 &&
                    iconv(converter, NULL, NULL, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (ok)
        output_commit(out, to);
    return ok;
}

/* Editors save UTF-8 and leave the old declaration standing. Text in another charset can pass for
 * UTF-8 of two bytes a character, but hardly for three. */
bool board_charset_decode(struct output *out, struct span text, struct span charset)
{
    const uint32_t highest = highest_in_utf8(text), least_of_three_bytes = 0x800;
    const bool is_default = charset.len == 0 || span_is_any_case(charset, "ISO-8859-1") ||
                            span_is_any_case(charset, "latin1");
    const bool is_utf8 = highest != UTF8_INVALID && (is_default || has_prefix(charset, "utf") ||
                                                     highest >= least_of_three_bytes);

    if (!is_utf8 && !has_prefix(charset, "utf") &&
        convert(out, text, is_default ? span_of("ISO-8859-1") : charset))
        return true;
    output_span(out, text);
    return highest != UTF8_INVALID;
}
