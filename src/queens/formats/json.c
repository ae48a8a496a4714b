#include "queens/formats/json.h"

#include <errno.h>
#include <jansson.h>

/* [row, column], or an object with those two under their usual keys. */
static bool get_pair(const json_t *value, json_int_t pair[2])
{
    static const char *const keys[][2] = {
        {"row", "col"}, {"row", "column"}, {"r", "c"}, {"y", "x"}};
    const json_t *row = json_array_size(value) == 2 ? json_array_get(value, 0) : NULL;
    const json_t *column = json_array_get(value, 1);

    for (size_t i = 0; i < COUNT(keys) && (row == NULL || column == NULL); i++) {
        row = json_object_get(value, keys[i][0]);
        column = json_object_get(value, keys[i][1]);
    }
    pair[0] = json_integer_value(row);
    pair[1] = json_integer_value(column);
    return json_is_integer(row) && json_is_integer(column);
}

static struct span text_of(const json_t *string)
{
    return (struct span){json_string_value(string), json_string_length(string)};
}

/* Anything but a string that is long enough for a row, or a collection that is no pair. */
static bool is_field(const json_t *value)
{
    enum { SQUARE_NAME_MAX = 3 };
    json_int_t pair[2];

    if (json_is_string(value))
        return json_string_length(value) <= 1 || (json_string_length(value) <= SQUARE_NAME_MAX &&
                                                  (ascii_is_digit(text_of(value).text[1]) ||
                                                   (uint8_t)text_of(value).text[0] >= 0x80));
    return get_pair(value, pair) || (!json_is_array(value) && !json_is_object(value));
}

static void write_field(struct output *lines, const json_t *value)
{
    json_int_t pair[2];

    if (get_pair(value, pair))
        output_format(lines, "(%" JSON_INTEGER_FORMAT ",%" JSON_INTEGER_FORMAT ")", pair[0],
                      pair[1]);
    else if (json_is_integer(value))
        output_int(lines, json_integer_value(value));
    else if (json_is_real(value))
        output_format(lines, "%g", json_real_value(value));
    else if (json_is_string(value))
        output_span(lines, span_trim(text_of(value)).len > 0 ? text_of(value) : span_of("."));
    else
        output_char(lines, json_is_null(value) ? '?' : json_is_true(value) ? '1' : '0');
    output_char(lines, ' ');
}

static bool holds_only_fields(const json_t *array)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!is_field(json_array_get(array, i)))
            return false;
    return true;
}

/* The depth is bounded by the parser's own limit. */
static void write_value(struct output *lines, json_t *value)
{
    const bool is_line = holds_only_fields(value);

    for (size_t i = 0; i < json_array_size(value); i++) {
        if (is_line)
            write_field(lines, json_array_get(value, i));
        else
            write_value(lines, json_array_get(value, i));
    }
    for (void *each = json_object_iter(value); each != NULL;
         each = json_object_iter_next(value, each)) {
        json_t *member = json_object_iter_value(each);

        if (json_is_array(member) || json_is_object(member) ||
            strcmp(json_object_iter_key(each), "fen") == 0)
            write_value(lines, member);
    }
    if (json_is_string(value))
        output_span(lines, text_of(value));
    else if (!json_is_array(value) && !json_is_object(value))
        write_field(lines, value);
    output_char(lines, '\n');
}

bool queens_json_to_lines(struct span text, struct output *lines)
{
    static const char python[] = "()'", json[] = "[]\"";
    struct output copy = output_in_memory();

    for (size_t i = 0; i < text.len; i++) {
        const char *found = memchr(python, text.text[i], sizeof python - 1);

        output_char(&copy, *(found != NULL ? &json[found - python] : &text.text[i]));
    }

    errno = 0; /* Jansson reports some failures to allocate as faults of syntax. */

    json_t *root = json_loadb(output_text(&copy).text, copy.len, 0, NULL);
    const bool is_json = root != NULL;
    if (errno == ENOMEM)
        output_fail(lines, ENOMEM);
    else if (is_json)
        write_value(lines, root);
    json_decref(root);
    output_release(lines, &copy);
    return is_json;
}
