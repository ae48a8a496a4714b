#include "base/escape.h"

#include <stdio.h>

#include "base/utf8.h"

static const char replacement[] = "\xEF\xBF\xBD";

static struct span take_character(struct span *text, uint32_t *code)
{
    const struct span character = {text->text, utf8_decode(text->text, text->len, code)};

    *text = span_after(*text, character.len);
    return character;
}

static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

void escape_json(struct output *out, struct span text)
{
    output_char(out, '"');
    while (text.len > 0) {
        uint32_t code;
        const struct span character = take_character(&text, &code);

        if (code == '"' || code == '\\')
            output_format(out, "\\%c", (int)code);
        else if (is_control(code))
            output_format(out, "\\u%04x", (unsigned)code);
        else if (code < 0x80)
            output_char(out, (char)code);
        else
            output_span(out, code == UTF8_INVALID ? span_of(replacement) : character);
    }
    output_char(out, '"');
}

void escape_xml(struct output *out, struct span text)
{
    while (text.len > 0) {
        uint32_t code;
        const struct span character = take_character(&text, &code);

        if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'' ||
            code == '\t' || code == '\n')
            output_format(out, "&#%u;", (unsigned)code);
        else if (is_control(code) || code == UTF8_INVALID || code == 0xFFFE || code == 0xFFFF)
            output_string(out, replacement);
        else
            output_span(out, character);
    }
}

enum { SHOWN_BYTES_MAX = 4 * UTF8_BYTES_MAX + 1 };

static size_t take_shown(struct span *text, char shown[static SHOWN_BYTES_MAX])
{
    uint32_t code;
    const struct span character = take_character(text, &code);

    if (!is_control(code) && code != UTF8_INVALID) {
        memcpy(shown, character.text, character.len);
        return character.len;
    }
    for (size_t i = 0; i < character.len; i++)
        snprintf(shown + 4 * i, 5, "\\x%02X", (uint8_t)character.text[i]);
    return 4 * character.len;
}

void escape_terminal(struct output *out, struct span text)
{
    char shown[SHOWN_BYTES_MAX];

    while (text.len > 0)
        output_bytes(out, shown, take_shown(&text, shown));
}

size_t escape_terminal_into(char *escaped, size_t size, struct span text)
{
    char shown[SHOWN_BYTES_MAX];
    size_t len = 0;

    while (text.len > 0) {
        const size_t more = take_shown(&text, shown);
        if (len + more >= size)
            break;
        memcpy(escaped + len, shown, more);
        len += more;
    }
    escaped[len] = '\0';
    return len;
}
