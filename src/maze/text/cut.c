#include "maze/text/cut.h"

#include "base/grid_text.h"
#include "base/number.h"
#include "base/util.h"

enum {
    SAMPLE_LINES = 64,
    SAMPLE_SQUARES = 512,
    NUMBER_FIELD_MAX = 3, /* Longer runs of digits or letters are stretches of wall or floor. */
    WORD_FIELD_MAX = 8,
    SPACED_GLYPHS_MIN = 8, /* Fewer may stand in every other column by chance. */
};

static bool is_among(char c, const char *list)
{
    return c != '\0' && strchr(list, c) != NULL;
}

static struct span trim_end(struct span text, const char *list)
{
    while (text.len > 0 && is_among(text.text[text.len - 1], list))
        text.len--;
    return text;
}

/* What stands between the quotes of `"# #",`. */
static bool find_string(struct span line, struct span *inside)
{
    line = trim_end(line, " \t,;+]})");
    while (line.len > 0 && is_among(line.text[0], " \t[{("))
        line = span_after(line, 1);
    if (line.len < 2 || !is_among(line.text[0], "\"'") || line.text[line.len - 1] != line.text[0])
        return false;
    *inside = (struct span){line.text + 1, line.len - 2};
    return !span_has(*inside, line.text[0]);
}

/* What stands between the brackets of `maze = [[0, 1],`; else the whole line. */
static struct span inside_brackets(struct span line)
{
    const struct span closed = trim_end(line, " \t,;");
    const struct span inside = trim_end(closed, " ]});");

    if (inside.len == closed.len)
        return line;
    for (size_t at = inside.len; at > 0; at--)
        if (is_among(inside.text[at - 1], "[{("))
            return span_after(inside, at);
    return line;
}

/* The size of "12 ", "  12\t" or "row 12: " at the start of `line`; or 0. */
static size_t label_size(struct span line, uint64_t *number)
{
    size_t at = 0;

    while (at < line.len && (line.text[at] == ' ' || ascii_is_letter(line.text[at])))
        at++;

    const size_t size = grid_text_row_label(span_after(line, at), number);
    if (size == 0)
        return 0;
    at += size;
    return at + (at < line.len && is_among(line.text[at], " \t"));
}

struct maze_cursor maze_cursor_on(struct span line, struct maze_cut cut)
{
    struct maze_glyph blank;
    uint64_t number;

    if (cut.labelled)
        line = span_after(line, label_size(line, &number));
    for (size_t i = 0; i < cut.tabs && span_starts_with(line, "\t"); i++)
        line = span_after(line, 1);
    if (cut.quoted)
        find_string(line, &line);
    else if (cut.kind == MAZE_CUT_FIELDS)
        line = inside_brackets(line);
    if (cut.shifted)
        maze_next_glyph(&line, &blank);
    return (struct maze_cursor){cut, line, false};
}

static bool next_pair(struct span *rest, struct span *square)
{
    struct maze_glyph first, second;

    if (!maze_next_glyph(rest, &first))
        return false;
    *square = first.text;

    struct span after = *rest;
    if (!first.wide && maze_next_glyph(&after, &second) && !second.wide) {
        *rest = after;
        if (first.code == ' ' && second.code != ' ')
            *square = second.text;
    }
    return true;
}

static bool next_field(struct maze_cursor *cursor, struct span *field)
{
    if (cursor->cut.separator == ' ') {
        struct span rest = cursor->rest;

        if (!span_next_word(&rest, field))
            return false;
        cursor->rest = rest;
    } else {
        struct span padded;

        if (cursor->ended)
            return false;
        cursor->ended = !span_split(cursor->rest, cursor->cut.separator, &padded, &cursor->rest);
        if (cursor->ended)
            cursor->rest = span_after(padded, padded.len);
        *field = span_trim(padded);
        if (field->len == 0)
            *field = span_after(padded, padded.len - (padded.len > 0 && padded.text[0] == ' ' &&
                                                      padded.text[padded.len - 1] == ' '));
    }
    if (field->len >= 2 && is_among(field->text[0], "\"'") &&
        field->text[field->len - 1] == field->text[0])
        *field = (struct span){field->text + 1, field->len - 2};
    return true;
}

bool maze_next_square(struct maze_cursor *cursor, struct span *square)
{
    struct maze_glyph glyph;

    if (cursor->cut.kind == MAZE_CUT_FIELDS)
        return next_field(cursor, square);
    if (cursor->cut.kind == MAZE_CUT_PAIRS)
        return next_pair(&cursor->rest, square);
    if (!maze_next_glyph(&cursor->rest, &glyph))
        return false;
    *square = glyph.text;
    return true;
}

/* One character, a number or a word, but not a stretch of wall such as `##`, `111` or `0110`. */
static bool is_value(struct span field, struct maze_cut cut)
{
    struct maze_glyph glyph;
    size_t letters = 0, digits = 0, repeats = 0;
    double number;

    if (field.len == 0 || maze_only_glyph(field, &glyph))
        return true;
    for (size_t i = 0; i < field.len; i++) {
        letters += ascii_is_letter(field.text[i]);
        digits += ascii_is_digit(field.text[i]);
        repeats += i > 0 && field.text[i] == field.text[i - 1];
    }
    if (digits == field.len)
        return cut.numeric || cut.separator == ',' ||
               (field.len <= NUMBER_FIELD_MAX && field.text[0] != '0' &&
                (field.text[0] != '1' || repeats == 0));
    if (letters == field.len)
        return field.len <= WORD_FIELD_MAX && repeats * 2 < field.len - 1;
    return number_parse_real(field, &number) || span_is_any_case(field, "-inf");
}

static bool is_stretch_of_wall(struct span field)
{
    return field.len > NUMBER_FIELD_MAX && !ascii_is_digit(field.text[0]) &&
           memcmp(field.text, field.text + 1, field.len - 1) == 0;
}

/* How far the lines bear out a cut into fields. */
enum fit { NO_FIELDS, ANY_FIELDS, LIKELY_FIELDS, EVEN_FIELDS };

static enum fit fit_of(const struct span *lines, size_t count, struct maze_cut cut)
{
    size_t values = 0, fields = 0, rows = 0, alike = 0, previous = 0;
    bool has_wall = false;

    for (size_t i = 0; i < MIN(count, SAMPLE_LINES); i++) {
        struct maze_cursor cursor = maze_cursor_on(lines[i], cut);
        struct span field;
        size_t in_row = 0;

        if (span_trim(lines[i]).len == 0)
            continue;
        for (; in_row < SAMPLE_SQUARES && maze_next_square(&cursor, &field); in_row++) {
            values += is_value(field, cut);
            has_wall |= cut.separator == ' ' && is_stretch_of_wall(field);
        }
        if (in_row < 2)
            return NO_FIELDS;
        alike += rows++ == 0 || in_row == previous;
        fields += in_row;
        previous = in_row;
    }
    if (values * 10 < fields * 9 || has_wall)
        return ANY_FIELDS;
    if (alike == rows)
        return EVEN_FIELDS;
    return cut.separator != '|' && (alike * 2 > rows || (rows <= 3 && cut.separator != ' '))
               ? LIKELY_FIELDS
               : ANY_FIELDS;
}

/* The columns, even (bit 0) or odd (bit 1), in which glyphs of each kind begin. */
struct columns {
    unsigned wide, narrow;
    size_t glyphs, blanks;
    bool gap; /* Some row has a blank where a spaced square would be. */
};

static struct columns measure_columns(const struct span *lines, size_t count, struct maze_cut cut)
{
    struct columns columns = {0};

    for (size_t i = 0; i < count && (i < SAMPLE_LINES || columns.narrow != 3); i++) {
        struct span rest = maze_cursor_on(lines[i], cut).rest;
        struct maze_glyph glyph;
        size_t blanks = 0;
        bool begun = false;

        for (size_t at = 0; at < SAMPLE_SQUARES && maze_next_glyph(&rest, &glyph); at++) {
            if (glyph.code == ' ' && !glyph.wide) {
                blanks++;
                continue;
            }
            *(glyph.wide ? &columns.wide : &columns.narrow) |= 1U << at % 2;
            at += glyph.wide;
            columns.glyphs++;
            columns.blanks += begun ? blanks : 0;
            columns.gap |= begun && blanks > 2;
            begun = true;
            blanks = 0;
        }
    }
    return columns;
}

static bool all_quoted(const struct span *lines, size_t count)
{
    struct span inside;

    for (size_t i = 0; i < count; i++)
        if (!find_string(lines[i], &inside))
            return false;
    return true;
}

static size_t common_tabs(const struct span *lines, size_t count)
{
    size_t common = SIZE_MAX;

    for (size_t i = 0; i < count && common > 0; i++) {
        size_t tabs = 0;

        while (tabs < lines[i].len && lines[i].text[tabs] == '\t')
            tabs++;
        if (tabs < lines[i].len)
            common = MIN(common, tabs);
    }
    return common;
}

/* Labels that are padded to one width leave the rows in line, and are found later as a column.
 * These are the others: they push the rows aside, or end in a tab. */
static bool has_uneven_labels(const struct span *lines, size_t count)
{
    size_t narrowest = SIZE_MAX, widest = 0;
    uint64_t number, previous = 0;
    bool has_tabs = true, is_padded = true, counts_up = true, counts_down = true;

    for (size_t i = 0; i < count; i++, previous = number) {
        const size_t size = label_size(lines[i], &number);

        if (size == 0)
            return false;
        counts_up &= i == 0 || number == previous + 1;
        counts_down &= i == 0 || number + 1 == previous;
        if (!counts_up && !counts_down)
            return false;
        narrowest = MIN(narrowest, size);
        widest = MAX(widest, size);
        has_tabs &= lines[i].text[size - 1] == '\t';
    }
    for (size_t i = 0; i < count; i++)
        for (size_t at = label_size(lines[i], &number); at < MIN(widest, lines[i].len); at++)
            is_padded &= lines[i].text[at] == ' ';
    return count >= 3 && (has_tabs || (narrowest < widest && !is_padded));
}

struct maze_cut maze_choose_cut(const struct span *lines, size_t count, enum maze_unit unit,
                                bool numeric)
{
    const struct maze_cut chars = {MAZE_CUT_CHARS, .tabs = common_tabs(lines, count),
                                   .quoted = all_quoted(lines, count), .numeric = numeric,
                                   .labelled = !numeric && has_uneven_labels(lines, count)};
    const enum fit enough = unit == MAZE_IN_FIELDS ? ANY_FIELDS : LIKELY_FIELDS;
    struct maze_cut fields = chars, pairs = chars;

    if (unit == MAZE_IN_CHARS)
        return chars;
    fields.kind = MAZE_CUT_FIELDS;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        fields.separator = *separator;
        if (fit_of(lines, count, fields) >= enough)
            return fields;
    }

    const struct columns columns = measure_columns(lines, count, chars);
    const unsigned parity = columns.wide != 0 ? columns.wide : columns.narrow;
    const bool paired = parity != 3 && columns.blanks > 0;
    fields.separator = ' ';
    /* Blanks in a wide gap are floor, unless all rows have just as many fields round them. */
    if (fit_of(lines, count, fields) >= (paired && columns.gap ? EVEN_FIELDS : enough))
        return fields;
    if (!paired || (columns.wide == 0 && columns.glyphs < SPACED_GLYPHS_MIN))
        return unit == MAZE_IN_FIELDS ? fields : chars;
    pairs.kind = MAZE_CUT_PAIRS;
    pairs.shifted = parity == 2;
    return pairs;
}
