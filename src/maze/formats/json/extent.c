#include "maze/formats/json/json.h"

/* jansson reads to a depth of 2048, and words the refusal of more. */
enum { DEPTH_MAX = 2100, LEAD_BYTES_MAX = 256, PREAMBLE_LINES_MAX = 2 };

/* What a line holds outside its strings. */
struct line {
    size_t strings, arrays; /* Arrays that open and close on it, with none within. */
    bool has_value, is_in_array, is_odd;
};

struct scanner {
    struct input *in;
    size_t at, depth, deepest;
    struct line line;
    size_t array_rows, string_rows, other_lines;
    bool has_object;
};

/* 0 at the end of the input. */
static char peek(const struct scanner *scanner)
{
    if (scanner->at >= input_buffered(scanner->in).len && !input_need(scanner->in, scanner->at + 1))
        return '\0';
    return input_buffered(scanner->in).text[scanner->at];
}

static char skip(struct scanner *scanner, const char *list)
{
    const size_t limit = scanner->at + LEAD_BYTES_MAX;

    while (scanner->at < limit && span_has(span_of(list), peek(scanner)))
        scanner->at++;
    return peek(scanner);
}

/* The opening of a Markdown fence, or comments. */
static void skip_preamble(struct scanner *scanner)
{
    for (size_t lines = 0; lines < PREAMBLE_LINES_MAX && span_has(span_of("`/#"), peek(scanner));
         lines++) {
        const size_t limit = scanner->at + LEAD_BYTES_MAX;

        while (scanner->at < limit && peek(scanner) != '\0' && peek(scanner) != '\n')
            scanner->at++;
        scanner->at += peek(scanner) == '\n';
    }
}

/* A program may have named the value: `var maze = `. */
static void skip_name(struct scanner *scanner)
{
    const size_t from = scanner->at;

    for (char c; scanner->at < from + LEAD_BYTES_MAX &&
                 (ascii_is_letter(c = peek(scanner)) || ascii_is_digit(c) || c == '_' || c == ' ');)
        scanner->at++;
    scanner->at = scanner->at > from && peek(scanner) == '=' ? scanner->at + 1 : from;
}

/* Moves to the closing quote, or to the end of the line. Returns the length of the string. */
static size_t skip_string(struct scanner *scanner)
{
    const char quote = peek(scanner);
    const size_t from = ++scanner->at;

    for (char c; (c = peek(scanner)) != quote && c != '\n' && c != '\0'; scanner->at++) {
        scanner->line.is_odd |= c == '\\';
        scanner->at += c == '\\' && input_need(scanner->in, scanner->at + 2);
    }
    return scanner->at - from;
}

/* `["#", "."]` is one row of a drawing, and no maze of strings. */
static bool opens_maze(struct scanner scanner)
{
    const char bracket = peek(&scanner);

    if (bracket != '[' && bracket != '{')
        return false;
    scanner.at++;

    const char first = skip(&scanner, " \t\r\n");
    if (first != '"' && first != '\'')
        return first == '{' || (bracket == '[' && first == '[');

    const size_t len = skip_string(&scanner);
    scanner.at++;
    return bracket == '[' ? len > 1 : skip(&scanner, " \t\r\n") == ':';
}

static void end_line(struct scanner *scanner)
{
    const struct line line = scanner->line;

    if (line.arrays == 1 && !line.is_odd)
        scanner->array_rows++;
    else if (line.arrays == 0 && line.strings == 1 && !line.is_odd && !line.has_value)
        scanner->string_rows++;
    else if (line.arrays > 0 || line.strings > 0 || line.has_value)
        scanner->other_lines++;
    scanner->line = (struct line){0};
}

static void take(struct scanner *scanner, char c)
{
    struct line *line = &scanner->line;

    if (c == '"' || c == '\'') {
        skip_string(scanner);
        line->strings++;
    } else if (c == '[' || c == '{') {
        scanner->depth++;
        scanner->deepest = MAX(scanner->deepest, scanner->depth);
        line->is_in_array = true;
    } else if (c == ']' || c == '}') {
        scanner->depth--;
        line->arrays += line->is_in_array;
        line->is_in_array = false;
    } else if (c == ':') {
        scanner->has_object = line->has_value = true;
        line->is_in_array = false;
    } else if (c == '\n' || c == '\r') {
        end_line(scanner);
    } else {
        line->has_value |= c != ' ' && c != ',' && c != '\t';
    }
    scanner->at += peek(scanner) != '\0';
}

bool maze_json_find_extent(struct input *in, size_t offset, struct maze_json_extent *extent)
{
    struct scanner scanner = {in, .at = offset};

    skip_preamble(&scanner);
    skip(&scanner, " \t");
    skip_name(&scanner);
    skip(&scanner, " \t");
    if (!opens_maze(scanner))
        return false;
    extent->from = scanner.at;
    do
        take(&scanner, peek(&scanner));
    while (scanner.depth > 0 && scanner.depth < DEPTH_MAX && peek(&scanner) != '\0');
    end_line(&scanner);
    extent->to = extent->end = scanner.at;
    extent->is_closed = scanner.depth == 0;
    if (skip(&scanner, " \t\r;") == '\n')
        extent->end = scanner.at + 1;
    else if (peek(&scanner) == '\0')
        extent->end = scanner.at;

    const size_t rows = scanner.deepest == 1 ? scanner.string_rows : scanner.array_rows;
    const size_t lines = scanner.array_rows + scanner.string_rows + scanner.other_lines;
    extent->is_bare_grid = !scanner.has_object && scanner.deepest <= 2 && rows == lines && rows > 1;
    extent->has_row_a_line = MAX(scanner.array_rows, scanner.string_rows) * 2 > lines && lines > 1;
    return true;
}
