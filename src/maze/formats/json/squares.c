/* The shapes of JSON that give each square a value. */
#include "maze/formats/json/json.h"
#include "maze/text/words.h"

enum { STRING_BYTES_MIN = 3 };

static void add_string(struct output *text, const json_t *value)
{
    for (const char *c = json_string_value(value); *c != '\0'; c++)
        if (*c != '\n' && *c != '\r')
            output_char(text, (char)(*c == MAZE_JSON_SEPARATOR ? '?' : *c));
}

void maze_json_add_field(struct maze_json_content *content, json_t *value, bool is_last)
{
    struct output *text = &content->text;
    const json_int_t digit = json_is_integer(value) ? json_integer_value(value) : -1;

    if (digit >= 0 && digit <= 9)
        output_char(text, (char)('0' + digit));
    else if (json_is_number(value))
        output_format(text, "%.15g", json_number_value(value));
    else if (json_is_string(value))
        add_string(text, value);
    else if (json_is_boolean(value))
        output_string(text, json_is_true(value) ? "true" : "false");
    output_char(text, is_last ? '\n' : MAZE_JSON_SEPARATOR);
    content->has_fields = true;
}

/* An array of rows. Two columns under a key are more likely a list of positions. */
static size_t measure_rows(const struct maze_json_grid *grid)
{
    json_t *first = json_array_get(grid->value, 0);

    if (!maze_json_is_scalar(json_array_get(first, 0)) ||
        (json_array_size(first) <= 2 && grid->key[0] != '\0' &&
         !maze_word_in(span_of(grid->key), "maze grid map")) ||
        maze_has_word(span_of(grid->key), "edges links"))
        return 0;
    return json_array_size(grid->value) * json_array_size(first);
}

static bool convert_rows(const struct maze_json_grid *grid, struct maze_json_content *content,
                         struct error *err)
{
    const size_t cols = json_array_size(json_array_get(grid->value, 0));

    for (size_t y = 0; y < json_array_size(grid->value); y++) {
        json_t *row = json_array_get(grid->value, y);

        if (json_array_size(row) != cols)
            return error_set(err, "row %zu has %zu values, but the first has %zu", y,
                             json_array_size(row), cols);
        for (size_t x = 0; x < cols; x++) {
            if (!maze_json_is_scalar(json_array_get(row, x)))
                return error_set(err, "square %zu,%zu is an array or an object", y, x);
            maze_json_add_field(content, json_array_get(row, x), x + 1 == cols);
        }
    }
    return true;
}

const struct maze_json_shape maze_json_rows = {measure_rows, convert_rows};

/* Strings of about one length, or one string with line ends in it. */
static size_t measure_strings(const struct maze_json_grid *grid)
{
    const size_t rows = json_array_size(grid->value);
    const size_t len = json_string_length(json_array_get(grid->value, 0));
    size_t alike = 0;

    if (json_is_string(grid->value))
        return strchr(json_string_value(grid->value), '\n') != NULL
                   ? json_string_length(grid->value)
                   : 0;
    for (size_t y = 0; y < rows; y++) {
        if (!json_is_string(json_array_get(grid->value, y)))
            return 0;
        alike += json_string_length(json_array_get(grid->value, y)) * 3 >= len;
    }
    return len >= STRING_BYTES_MIN && alike == rows ? rows * len : 0;
}

static bool convert_strings(const struct maze_json_grid *grid, struct maze_json_content *content,
                            struct error *err)
{
    (void)err;
    if (json_is_string(grid->value)) {
        const char *text = json_string_value(grid->value);

        output_string(&content->text, text);
        output_repeat(&content->text, '\n', text[strlen(text) - 1] != '\n');
    }
    for (size_t y = 0; y < json_array_size(grid->value); y++) {
        add_string(&content->text, json_array_get(grid->value, y));
        output_char(&content->text, '\n');
    }
    return true;
}

const struct maze_json_shape maze_json_strings = {measure_strings, convert_strings};

/* One array of all squares, beside keys that give the size. */
static size_t measure_flat(const struct maze_json_grid *grid)
{
    struct maze_point size;

    return maze_json_is_scalar(json_array_get(grid->value, 0)) &&
                   maze_json_size(grid->parent, &size) &&
                   size.row * size.col == json_array_size(grid->value)
               ? size.row * size.col
               : 0;
}

static bool convert_flat(const struct maze_json_grid *grid, struct maze_json_content *content,
                         struct error *err)
{
    struct maze_point size = {1, 1};

    (void)err;
    maze_json_size(grid->parent, &size);
    for (size_t i = 0; i < size.row * size.col; i++)
        maze_json_add_field(content, json_array_get(grid->value, i), (i + 1) % size.col == 0);
    return true;
}

const struct maze_json_shape maze_json_flat = {measure_flat, convert_flat};
