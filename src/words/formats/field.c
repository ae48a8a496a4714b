#include "words/formats/field.h"

#include <jansson.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "words/lane.h"

const char *const word_format_names[] = {"text", "tsv", "json", NULL};

/* A reader would drop it from the start of a file. */
static const char byte_order_mark[] = "\xEF\xBB\xBF", escaped_mark[] = "\\xEF\\xBB\\xBF";

/* The length of the start of `text` that `format` writes as it is. */
static size_t plain_prefix(enum word_format format, struct span text)
{
    size_t at = 0;

    while (at < text.len) {
        uint32_t code;
        size_t size = utf8_decode(text.text + at, text.len - at, &code);
        bool plain = code < 0x7F ? code >= ' ' && code != '\\' : code >= 0xA0 && size > 1;
        if (!plain && !(format == FORMAT_TEXT && (code == '\t' || code == '\\')))
            break;
        at += size;
    }
    return at;
}

/* Finds `c` in `from` and gives the character at that place of `to`, or 0. */
static char translate(char c, const char *from, const char *to)
{
    const char *found = strchr(from, c);

    return to[found != NULL ? (size_t)(found - from) : strlen(to)];
}

void word_field_write(struct output *out, enum word_format format, struct span text)
{
    if (format == FORMAT_JSON) {
        escape_json(out, text);
        return;
    }
    if (span_starts_with(text, byte_order_mark)) {
        output_string(out, escaped_mark);
        text = span_after(text, strlen(byte_order_mark));
    }
    for (;;) {
        size_t plain = plain_prefix(format, text);
        output_bytes(out, text.text, plain);
        if (plain == text.len)
            return;

        char letter = translate(text.text[plain], "\t\n\r\\", "tnr\\");
        if (format == FORMAT_TSV && letter != 0)
            output_bytes(out, (char[]){'\\', letter}, 2);
        else
            output_format(out, "\\x%02X", (uint8_t)text.text[plain]);
        text = span_after(text, plain + 1);
    }
}

/* Whether the first `len` bytes of a lane are ASCII that no format escapes. */
static bool is_plain(uint64_t lane, size_t len)
{
    const uint64_t ones = 0x0101010101010101;
    const uint64_t counted = len > 0 ? UINT64_MAX >> 8 * (LANE - len) : 0;
    const uint64_t bytes = little_endian(lane);

    /* Each term sets the top bit of the first byte that it objects to. */
    return ((bytes | (bytes + ones) | (bytes - ' ' * ones) | ((bytes ^ '"' * ones) - ones) |
             ((bytes ^ '\\' * ones) - ones)) &
            counted & ones << 7) == 0;
}

void word_field_write_word(struct output *out, enum word_format format, struct span word)
{
    const size_t first = MIN(word.len, LANE), quotes = format == FORMAT_JSON;
    const uint64_t lanes[] = {load_lane(word.text), load_lane(word.text + first)};
    char *room = output_reserve(out, sizeof lanes + 2);

    if (room == NULL || word.len > sizeof lanes || !is_plain(lanes[0], first) ||
        !is_plain(lanes[1], word.len - first)) {
        word_field_write(out, format, word);
        return;
    }
    room[0] = '"';
    memcpy(room + quotes, lanes, sizeof lanes);
    room[quotes + word.len] = '"';
    output_commit(out, room + word.len + 2 * quotes);
}

/* Takes `prefix` and that many hexadecimal digits off the front of `text`, if they are there. */
static bool take_hex(struct span *text, const char *prefix, size_t digits, uint32_t *number)
{
    size_t end = strlen(prefix) + digits;

    if (text->len < end || !span_starts_with(*text, prefix))
        return false;
    *number = 0;
    for (size_t i = end - digits; i < end; i++) {
        int digit = ascii_hex_value(text->text[i]);
        if (digit < 0)
            return false;
        *number = *number * 16 + (uint32_t)digit;
    }
    *text = span_after(*text, end);
    return true;
}

/* Copies one byte of tsv, or what a backslash and a letter stand for. */
static bool take_byte(struct output *out, struct span *text)
{
    bool escaped = text->text[0] == '\\';
    char byte = text->text[0];

    if (escaped && (text->len < 2 || (byte = translate(text->text[1], "tnr\\", "\t\n\r\\")) == 0))
        return false;
    output_char(out, byte);
    *text = span_after(*text, escaped ? 2 : 1);
    return true;
}

/* Most fields hold no escape, and are copied whole. */
static void take_plain(struct output *out, struct span *field)
{
    struct span plain, rest;

    span_split(*field, '\\', &plain, &rest);
    output_span(out, plain);
    *field = span_after(*field, plain.len);
}

void word_field_read_text(struct output *out, struct span field)
{
    for (take_plain(out, &field); field.len > 0; take_plain(out, &field)) {
        struct span rest = field;
        uint32_t code;
        if (span_starts_with(field, escaped_mark)) {
            output_string(out, byte_order_mark);
            rest = span_after(field, strlen(escaped_mark));
        } else if (take_hex(&rest, "\\xC2\\x", 2, &code) && code >= 0x80 && code < 0xA0) {
            output_bytes(out, (uint8_t[]){0xC2, (uint8_t)code}, 2);
        } else if (rest = field, take_hex(&rest, "\\x", 2, &code) && code < 0x80) {
            output_char(out, (char)code);
        } else {
            output_char(out, field.text[0]);
            rest = span_after(field, 1);
        }
        field = rest;
    }
}

bool word_field_read_tsv(struct output *out, struct span field, struct error *err)
{
    for (take_plain(out, &field); field.len > 0; take_plain(out, &field)) {
        uint32_t byte;
        if (take_hex(&field, "\\x", 2, &byte))
            output_char(out, (char)byte);
        else if (!take_byte(out, &field))
            return error_set(err, "bad escape at '%.*s'; a backslash is written \\\\",
                             SPAN_ARGS(field));
    }
    return true;
}

bool word_field_read_json(struct output *out, struct span line, struct error *err)
{
    json_error_t problem;
    json_t *record =
        json_loadb(line.text, line.len, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &problem);

    if (record == NULL)
        return error_set(err, "bad JSON: %s", problem.text);

    const json_t *word = json_object_get(record, "word");
    const bool is_string = json_is_string(word);
    if (is_string)
        output_bytes(out, json_string_value(word), json_string_length(word));
    json_decref(record);
    return is_string || error_set(err, "the word is not a JSON string");
}
