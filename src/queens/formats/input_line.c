#include "queens/formats/input_line.h"

#include <stdlib.h>

#include "base/grid_text.h"
#include "base/number.h"
#include "base/utf8.h"

/* The first three are those of enum square. */
enum glyph { GLYPH_EMPTY, GLYPH_QUEEN, GLYPH_BLOCKED, GLYPH_GAP, GLYPH_BAR, GLYPH_OTHER };

/* Takes one character off the front of `rest`. */
static enum glyph next_glyph(struct span *rest)
{
    uint32_t code;

    *rest = span_after(*rest, utf8_decode(rest->text, rest->len, &code));
    switch (code) {
    case '.':
    case '-':
    case '_':
    case '0':
    case U'·':
    case U'□':
        return GLYPH_EMPTY;
    case 'Q':
    case 'q':
    case '1':
    case U'♕':
    case U'♛':
        return GLYPH_QUEEN;
    case '#':
        return GLYPH_BLOCKED;
    case ' ':
    case '\t':
    case ',':
    case ';':
    case '[':
    case ']':
    case '"':
    case '\'':
    case '(':
    case ')':
    case '{':
    case '}':
    case 0x00A0: /* No-break spaces, and the ideographic one. */
    case 0x202F:
    case 0x3000:
        return GLYPH_GAP;
    case '|':
    case U'│':
        return GLYPH_BAR;
    default:
        return GLYPH_OTHER;
    }
}

/* Takes the next run of characters that are not gaps off the front of `rest`. */
static bool next_field(struct span *rest, struct span *field)
{
    size_t len = 0;

    while (len < rest->len) {
        if (ascii_is_digit(rest->text[len])) { /* Nearly all of a long line. */
            len++;
            continue;
        }
        struct span after = span_after(*rest, len);
        if (next_glyph(&after) != GLYPH_GAP)
            len = rest->len - after.len;
        else if (len == 0)
            *rest = after;
        else
            break;
    }
    *field = (struct span){rest->text, len};
    *rest = span_after(*rest, len);
    return len > 0;
}

static size_t leading_digits(struct span text)
{
    size_t len = 0;

    while (len < text.len && ascii_is_digit(text.text[len]))
        len++;
    return len;
}

static bool is_meant_for_number(struct span field)
{
    size_t sign = field.len > 1 && span_has(span_of("+-."), field.text[0]);

    return span_is(field, "?") || ascii_is_digit(field.text[sign]);
}

/* Several fields of which none is a column but 1 are a row of zeros and ones, unless the row has
 * no zero: then, as a placement, it is merely wrong. */
static enum queens_input_line_kind classify_numbers(struct span line)
{
    size_t fields = 0;
    size_t zeros = 0;
    size_t ones = 0;

    for (struct span field; next_field(&line, &field); fields++) {
        if (!is_meant_for_number(field))
            return LINE_TEXT;
        zeros += field.len == 1 && field.text[0] == '0';
        ones += field.len == 1 && field.text[0] == '1';
    }
    if (fields <= 1)
        return fields == 0 ? LINE_BLANK : LINE_SIZE;
    return zeros > 0 && zeros + ones == fields ? LINE_ROW : LINE_COLUMNS;
}

/* A line of dashes alone is a row of empty squares. */
static bool is_trim(struct span line)
{
    enum { LETTERS_MIN = 4 };
    const struct grid_text_labels labels = grid_text_column_labels(line);

    return grid_text_is_fence(line) || grid_text_is_border(line) ||
           (labels.are_letters && labels.count >= LETTERS_MIN);
}

/* Such a line is a mistyped record, and must not be skipped as a title. */
static bool is_mostly_numbers(struct span line)
{
    size_t numbers = 0;
    size_t words = 0;

    for (struct span field; next_field(&line, &field);) {
        if (is_meant_for_number(field))
            numbers++;
        else
            words++;
    }
    return numbers > 2 * words;
}

enum queens_input_line_kind queens_input_line_classify(struct span line)
{
    line = span_trim(line);
    if (!span_starts_with(line, ".") && is_trim(line))
        return LINE_TRIM;

    enum queens_input_line_kind kind = classify_numbers(line);
    if (kind != LINE_TEXT)
        return kind;

    size_t seen[GLYPH_OTHER + 1] = {0};
    for (struct span rest = span_after(line, leading_digits(line)); rest.len > 0;)
        seen[next_glyph(&rest)]++;
    size_t drawn = seen[GLYPH_EMPTY] + seen[GLYPH_QUEEN] + seen[GLYPH_BLOCKED] + seen[GLYPH_BAR];
    if (drawn > seen[GLYPH_OTHER])
        return LINE_ROW;
    if (line.text[0] == '#')
        return LINE_TRIM;
    return is_mostly_numbers(line) ? LINE_COLUMNS : LINE_TEXT;
}

/* A spreadsheet's empty cell may be an empty square or only a margin. Tabs are mostly mere blanks,
 * but round a lone square they would turn a whole row into a board of one. */
static bool check_cells(struct span line, char empty_mark, struct error *err)
{
    const struct span trimmed = span_trim(line);
    uint32_t code;
    const bool tabs_end_cells =
        trimmed.len > 0 && utf8_decode(trimmed.text, trimmed.len, &code) == trimmed.len;
    bool cell_is_empty = true;

    if (!tabs_end_cells && !span_has(line, ',') && !span_has(line, ';'))
        return true;
    while (line.len > 0) {
        const bool ends_cell = span_has(span_of(tabs_end_cells ? ",;\t" : ",;"), line.text[0]);
        if (ends_cell && cell_is_empty)
            return error_set(err, "an empty cell is ambiguous: remove it, or write '%c' in it",
                             empty_mark);
        cell_is_empty = next_glyph(&line) == GLYPH_GAP && (cell_is_empty || ends_cell);
    }
    return true;
}

bool queens_parse_size(struct span text, uint32_t *size, struct error *err)
{
    uint64_t number;

    text = span_trim(text);
    if (text.len == 0 || leading_digits(text) < text.len || span_is(text, "0"))
        return error_set(err, "'%.*s' is not a size: a size is a whole number from 1",
                         SPAN_ARGS(text));
    /* It may be a row of zeros and ones. */
    if (text.text[0] == '0')
        return error_set(err, "'%.*s' is not a size: a size does not start with 0",
                         SPAN_ARGS(text));
    if (!number_parse_uint(text, &number) || number > QUEENS_MAX_SIZE)
        return error_set(err, "the size %.*s is too large: the limit is %d", SPAN_ARGS(text),
                         QUEENS_MAX_SIZE);
    *size = (uint32_t)number;
    return true;
}

bool queens_parse_shard(struct span text, struct queens_shard *shard, struct error *err)
{
    struct span index;
    struct span count;

    if (!span_split(text, '/', &index, &count) || !number_parse_uint(index, &shard->index) ||
        !number_parse_uint(count, &shard->count) || shard->index < 1 || shard->index > shard->count)
        return error_set(err, "'%.*s' is not I/N with I from 1 to N, such as 3/16",
                         SPAN_ARGS(text));
    shard->index--;
    return true;
}

static bool parse_column(struct span field, size_t row, size_t size, size_t origin,
                         uint32_t *column, struct error *err)
{
    uint64_t number;

    if (number_parse_uint(field, &number) && number - origin < size)
        *column = (uint32_t)(number - origin);
    else if (span_is(field, "?"))
        *column = NO_QUEEN;
    else
        return error_set(err, "row %zu: '%.*s' is not a column from %zu to %zu, or ? for no queen",
                         row + 1, SPAN_ARGS(field), origin, size - 1 + origin);
    return true;
}

bool queens_input_line_parse_columns(struct span line, bool may_count_from_0,
                                     struct queens_board *board, struct error *err)
{
    struct span field;
    size_t size = 0, origin = 1;
    bool has_queen = false;

    if (!check_cells(line, '?', err))
        return false;
    for (struct span rest = line; next_field(&rest, &field); size++)
        if (may_count_from_0 && field.len == 1 && field.text[0] == '0')
            origin = 0;
    if (size == 0 || size > QUEENS_MAX_SIZE)
        return error_set(err, "a board has from 1 to %d rows", QUEENS_MAX_SIZE);

    uint32_t *queens = malloc(size * sizeof *queens);
    if (queens == NULL)
        return error_no_memory(err);
    for (size_t row = 0; next_field(&line, &field); row++) {
        if (!parse_column(field, row, size, origin, &queens[row], err)) {
            free(queens);
            return false;
        }
        has_queen |= queens[row] != NO_QUEEN;
    }
    *board = (struct queens_board){.size = (uint32_t)size, .queens = has_queen ? queens : NULL};
    if (!has_queen)
        free(queens);
    return true;
}

/* Drops the number of the row from either end, unless the squares themselves are digits. */
static struct span without_labels(struct span line)
{
    if (classify_numbers(line) != LINE_TEXT)
        return line;

    size_t label_len = leading_digits(line);
    if (label_len == 0 || label_len == line.len)
        return line;

    struct span row = span_after(line, label_len);
    if (row.len > label_len && memcmp(line.text, row.text + row.len - label_len, label_len) == 0)
        row.len -= label_len;
    return row;
}

static bool add_square(struct grid_row *row, enum glyph glyph, struct error *err)
{
    if (row->width == QUEENS_MAX_GRID)
        return error_set(err,
                         "a grid has at most %d columns; give a larger board as the column of "
                         "each row, as -f columns writes it",
                         QUEENS_MAX_GRID);
    row->squares[row->width++] = (uint8_t)glyph;
    return true;
}

bool queens_input_line_parse_row(struct span line, struct grid_row *row, struct error *err)
{
    bool in_bare_cell = false; /* After a bar, with no square since. */

    if (!check_cells(line, '.', err))
        return false;
    row->width = 0;
    for (struct span rest = without_labels(span_trim(line)); rest.len > 0;) {
        const char *start = rest.text;
        enum glyph glyph = next_glyph(&rest);
        if (glyph == GLYPH_GAP)
            continue;
        if (glyph == GLYPH_OTHER)
            return error_set(err,
                             "'%.*s' is not a square: Q is a queen, . is empty and # is blocked",
                             (int)(rest.text - start), start);
        if (glyph != GLYPH_BAR && !add_square(row, glyph, err))
            return false;
        if (glyph == GLYPH_BAR && in_bare_cell && !add_square(row, GLYPH_EMPTY, err))
            return false;
        in_bare_cell = glyph == GLYPH_BAR;
    }
    return row->width > 0 || error_set(err, "this row has no squares");
}
