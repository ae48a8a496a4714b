#include "queens/formats/notation.h"

#include <stdlib.h>

#include "queens/formats/input_line.h"
#include "queens/formats/json.h"

typedef void line_reader(struct queens_notation *notation, struct span line, size_t number);

/* Frees `lines`. With `counts`, they are numbered on from `number`; else all have that number. */
static void read_lines(struct queens_notation *notation, struct output *lines, size_t number,
                       bool counts, line_reader *read)
{
    struct span rest = output_text(lines), line;

    notation->failed |= !output_ok(lines);
    for (; !notation->failed && rest.len > 0; number += counts) {
        span_split(rest, '\n', &line, &rest);
        read(notation, line, number);
    }
    output_free(lines);
}

static void pass_on(struct queens_notation *notation, struct span line, size_t number)
{
    notation->take_line(notation->context, line, number);
}

static void pass_on_squares(struct queens_notation *notation, size_t count, size_t number)
{
    struct output line = output_in_memory();

    if (count > 0)
        queens_squares_take(&notation->squares, count, &line);
    read_lines(notation, &line, number, false, pass_on);
}

static bool consists_of(struct span text, const char *characters)
{
    for (size_t i = 0; i < text.len; i++)
        if (!span_has(span_of(characters), text.text[i]))
            return false;
    return true;
}

/* The first field of Forsyth-Edwards Notation. Other pieces are kept, to be refused by name. */
static bool write_fen(struct span line, struct output *rows)
{
    struct span board;

    if (!span_next_word(&line, &board) || !span_has(board, '/') ||
        !(span_has(board, 'Q') || span_has(board, 'q')) ||
        !consists_of(board, "0123456789/QqKkRrBbNnPp"))
        return false;
    output_char(rows, '\n');
    for (size_t i = 0, empty = 0; i <= board.len; i++) {
        const char c = (char)(i < board.len ? board.text[i] : '/');

        if (ascii_is_digit(c)) {
            empty = MIN(10 * empty + (size_t)(c - '0'), QUEENS_MAX_GRID + 1);
            continue;
        }
        output_repeat(rows, '.', empty);
        output_char(rows, (char)(c == '/' ? '\n' : c));
        if (empty > QUEENS_MAX_GRID)
            break;
        empty = 0;
    }
    output_string(rows, "\n\n");
    return true;
}

/* "15863724" is a line of columns, and "0100" a row. */
static bool write_digits(struct span line, struct output *spaced)
{
    enum { DIGITS_MIN = 4, DIGITS_MAX = 10 };

    line = span_trim(line);
    if (line.len < DIGITS_MIN || !consists_of(line, line.len > DIGITS_MAX ? "01" : "0123456789"))
        return false;
    for (size_t i = 0; i < line.len; i++) {
        output_char(spaced, line.text[i]);
        output_char(spaced, ' ');
    }
    return true;
}

static void read_flat_line(struct queens_notation *notation, struct span line, size_t number)
{
    struct queens_squares *squares = &notation->squares;
    const size_t before = squares->count, added = queens_squares_add(squares, line);
    struct output plain = output_in_memory();

    notation->failed |= squares->failed;
    if (added == 1) {
        notation->squares_line = before == 0 ? number : notation->squares_line;
        return;
    }
    pass_on_squares(notation, before, notation->squares_line);
    if (added > 0)
        pass_on_squares(notation, added, number);
    else if (write_fen(line, &plain) || write_digits(line, &plain))
        read_lines(notation, &plain, number, false, pass_on);
    else if (!notation->failed)
        pass_on(notation, line, number);
}

/* Gives each list of "[[1 3 0 2] [2 0 3 1]]" a line. False, with no change, unless two share one.
 */
static bool split_lists(struct output *text)
{
    bool has_split = false;

    for (size_t i = 0; i + 2 < text->len; i++) {
        const size_t gap = i + 3 < text->len && text->data[i + 2] == ' ' ? 2 : 1;

        if (text->data[i] == ']' && span_has(span_of(", "), text->data[i + 1]) &&
            text->data[i + 1 + gap] == '[') {
            text->data[i + 1] = '\n';
            has_split = true;
        }
    }
    if (has_split)
        output_char(text, '\n');
    return has_split;
}

/* What is not JSON after all, such as a matrix from NumPy, is read line by line. */
static void read_held(struct queens_notation *notation)
{
    struct output lines = output_in_memory();

    if (output_ok(&notation->held) && queens_json_to_lines(output_text(&notation->held), &lines)) {
        output_free(&notation->held);
        read_lines(notation, &lines, notation->held_line, false, read_flat_line);
    } else {
        output_release(&notation->held, &lines);

        const bool keeps_lines = !split_lists(&notation->held);
        read_lines(notation, &notation->held, notation->held_line, keeps_lines, read_flat_line);
    }
    notation->held_line = notation->depth = 0;
}

static void hold(struct queens_notation *notation, struct span line, size_t number)
{
    if (notation->held_line == 0) {
        notation->held = output_in_memory();
        notation->held_line = number;
    }
    output_span(&notation->held, line);
    output_char(&notation->held, '\n');
    notation->failed |= !output_ok(&notation->held);
    for (size_t i = 0; i < line.len; i++) {
        notation->depth += span_has(span_of("[({"), line.text[i]);
        notation->depth -= notation->depth > 0 && span_has(span_of("])}"), line.text[i]);
    }
    if (notation->depth == 0)
        read_held(notation);
}

/* One list of numbers, which may be very long, needs no parser. */
static bool begins_value(struct span line)
{
    if (line.len == 0 || !span_has(span_of("[({"), line.text[0]))
        return false;

    const struct span inside = span_after(line, 1);
    if (line.text[0] == '{')
        return span_has(inside, '"') || span_has(inside, '\'') || !span_has(inside, '}');
    return span_has(inside, '[') || span_has(inside, '(') || span_has(inside, '{') ||
           span_has(inside, '"') || span_has(inside, '\'') ||
           !(span_has(inside, ']') || span_has(inside, ')'));
}

static bool is_about_placements(struct span label)
{
    enum { LABEL_BYTES_MAX = 80 };
    static const char *const stems[] = {"solution", "placement", "queens",
                                        "board",    "total",     "found"};
    struct span word;

    while (label.len <= LABEL_BYTES_MAX && span_next_word(&label, &word))
        for (size_t i = 0; i < COUNT(stems); i++)
            if (span_is_any_case((struct span){word.text, MIN(word.len, strlen(stems[i]))},
                                 stems[i]))
                return true;
    return false;
}

/* "Solution 3:" goes, and so does all of "Solutions found: 92" or "92 solutions". */
static struct span without_remark(struct span line)
{
    const struct span trimmed = span_trim(line);
    struct span label, rest, word;

    if (trimmed.len == 0 || span_has(span_of("[({#"), trimmed.text[0]))
        return line;

    const bool has_label = span_split(trimmed, ':', &label, &rest);
    if (!is_about_placements(label) ||
        (!has_label && queens_input_line_classify(line) != LINE_TEXT))
        return line;
    rest = span_trim(rest);
    span_next_word(&label, &word);
    return consists_of(rest, "0123456789") && !span_is_any_case(word, "solution") ? span_of("")
                                                                                  : rest;
}

bool queens_notation_read(struct queens_notation *notation, struct span line, size_t number)
{
    const bool is_plain_row = span_starts_with(line, ".") || span_starts_with(line, "Q.");

    if (is_plain_row && notation->held_line == 0 && notation->squares.count == 0) {
        pass_on(notation, line, number);
        return true;
    }
    if (notation->held_line == 0)
        line = without_remark(line);
    if (notation->held_line != 0 || begins_value(span_trim(line)))
        hold(notation, line, number);
    else
        read_flat_line(notation, line, number);
    return !notation->failed;
}

bool queens_notation_finish(struct queens_notation *notation)
{
    if (notation->held_line != 0)
        read_held(notation);
    pass_on_squares(notation, notation->squares.count, notation->squares_line);
    free(notation->squares.items);
    return !notation->failed;
}
