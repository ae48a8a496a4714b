#include "maze/text/body.h"

#include "base/utf8.h"
#include "base/util.h"
#include "maze/text/glyph.h"
#include "maze/text/header.h"
#include "maze/text/lines.h"

enum { TITLE_LINES_MAX = 4096, SIZE_AND_ENDS_LINES = 3 };

/* One row is a maze only if it has both ends, as `S..G` has. */
static bool is_corridor(struct span line)
{
    size_t starts = 0, goals = 0, others = 0;

    for (size_t i = 0; i < line.len; i++) {
        const char c = line.text[i];

        starts += c == 'S' || c == 'A';
        goals += span_has(span_of("GEFB"), c);
        others += ascii_is_letter(c) && !span_has(span_of("SAGEFBXWo"), c);
    }
    return starts == 1 && goals >= 1 && others == 0 && !span_has(line, ':') && !span_has(line, '=');
}

/* A few pairs of numbers, of which the first is too large for the symbols of a maze. */
static bool is_size_and_ends(const struct span *lines, size_t count)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX] = {0};

    for (size_t i = count; i-- > 0;)
        if (count > SIZE_AND_ENDS_LINES || maze_header_numbers(lines[i], numbers) != 2)
            return false;
    return MIN(numbers[0], numbers[1]) >= 3;
}

static bool is_maze(const struct span *lines, size_t count, const struct maze_row_pattern *pattern)
{
    size_t drawn = 0, rules = 0, prose = 0, last = 0, usual = 0, foreign = 0;

    for (size_t i = 0; i < MIN(count, MAZE_SAMPLE_LINES); i++) {
        const struct maze_line_tally tally = maze_tally_of(lines[i], pattern);

        if (span_trim(lines[i]).len == 0)
            continue;
        drawn++;
        rules += maze_rule_length(lines[i]) > 0 && tally.foreign == 0 && tally.signs <= 2 &&
                 maze_shape_of(lines[i]).end > 3 && lines[i].len == lines[0].len &&
                 memcmp(lines[i].text, lines[0].text, lines[0].len) == 0;
        prose += maze_is_prose(lines[i]);
        usual += tally.usual + tally.signs;
        foreign += tally.foreign;
        last = i;
    }
    if (is_size_and_ends(lines, count))
        return false;
    if (drawn == 1)
        return is_corridor(lines[last]);
    return drawn > 1 && prose * 2 < drawn && (usual >= foreign || foreign <= 2) &&
           (rules < drawn || count > 2);
}

/* Skips titles, with the rules above and below them. */
static size_t skip_text(const struct span *lines, size_t count, size_t at,
                        const struct maze_row_pattern *pattern)
{
    size_t first = at;

    for (bool after_text = at > 0; at < count; at++) {
        if (maze_is_text(lines[at], pattern, true) ||
            maze_is_ornament(lines[at], pattern, after_text)) {
            after_text = true;
            first = at + 1;
        } else if (span_trim(lines[at]).len > 0) {
            const bool tops_banner = at + 1 < count && maze_rule_length(lines[at]) > 0 &&
                                     maze_tally_of(lines[at + 1], pattern).foreign >= 3 &&
                                     maze_is_text(lines[at + 1], pattern, true);
            if (!tops_banner)
                break;
        }
    }
    return first;
}

static bool begins_with_box(struct span line)
{
    uint32_t code = 0;

    return line.len > 0 && utf8_decode(line.text, line.len, &code) > 1 && maze_glyph_is_box(code);
}

/* A glance that spares most rows of a large maze a closer look. */
static bool is_like(struct span line, struct span row)
{
    return line.len == row.len ||
           (line.len > MAZE_SAMPLE_GLYPHS && begins_with_box(line) && begins_with_box(row));
}

/* A size that the last lines fit exactly shows where they begin, even if they are digits too. */
static bool find_promised_body(const struct span *lines, size_t count, struct maze_body *body)
{
    uint64_t size[MAZE_HEADER_NUMBERS_MAX], numbers[MAZE_HEADER_NUMBERS_MAX];

    if (count == 0 || maze_header_numbers(lines[0], size) != 2)
        return false;
    for (size_t first = 1; first < MIN(count, SIZE_AND_ENDS_LINES + 1); first++) {
        const struct maze_line_shape top = maze_shape_of(lines[first]),
                                     bottom = maze_shape_of(lines[count - 1]);
        const uint64_t rows = count - first, cols = size[size[0] == rows];

        *body = (struct maze_body){first, rows};
        if ((size[0] == rows || size[1] == rows) && cols > 2 && top.words == bottom.words &&
            (top.words == cols || (top.words == 1 && top.end == cols && bottom.end == cols)))
            return true;
        if (maze_header_numbers(lines[first], numbers) != 2)
            break;
    }
    return false;
}

bool maze_find_body(const struct span *lines, size_t count, struct maze_body *body)
{
    struct maze_row_pattern pattern;

    if (find_promised_body(lines, count, body))
        return true;

    for (size_t at = 0; at < MIN(count, TITLE_LINES_MAX);) {
        if (maze_is_prose(lines[at]) && (at + 1 == count || maze_is_prose(lines[at + 1]))) {
            at++;
            continue;
        }
        maze_learn_pattern(lines + at, count - at, &pattern);
        const size_t first = skip_text(lines, MIN(count, at + MAZE_SAMPLE_LINES), at, &pattern);
        if (first > at) {
            at = first; /* The pattern is clearer without the titles. */
            continue;
        }

        size_t end = first + 1;
        while (end < count &&
               (is_like(lines[end], lines[end - 1]) || !maze_is_text(lines[end], &pattern, false)))
            end++;
        at = end;
        for (size_t last = end; last > first + 1; last--) {
            if (maze_is_text(lines[last - 1], &pattern, true) ||
                maze_is_ornament(lines[last - 1], &pattern, end < count))
                end = last - 1;
            else if (span_trim(lines[last - 1]).len > 0)
                break;
        }
        *body = (struct maze_body){first, end - first};
        if (is_maze(lines + first, end - first, &pattern))
            return true;
    }
    return false;
}

/* Fields, or digits if the line is one word. 0 if it is no row of numbers. */
static size_t table_width(struct span line)
{
    size_t fields = 0, digits = 0, letters = 0;
    bool in_field = false;

    line = span_trim(line);
    if (line.len > MAZE_SAMPLE_GLYPHS)
        return ascii_is_letter(line.text[0]) && maze_is_prose(line) ? 0 : SIZE_MAX;
    for (size_t i = 0; i < line.len; i++) {
        const bool parts = span_has(span_of(" \t,;|[]{}()\""), line.text[i]);

        fields += !parts && !in_field;
        in_field = !parts;
        digits += ascii_is_digit(line.text[i]);
        letters += ascii_is_letter(line.text[i]);
    }
    if (letters > digits && maze_is_prose(line))
        return 0;
    return fields == 1 ? line.len : fields;
}

bool maze_find_table(const struct span *lines, size_t count, struct maze_body *body)
{
    size_t most = 0;

    for (size_t first = 0, end = 0; first < count; first = end) {
        const size_t width = table_width(lines[first]);

        while (end < count && table_width(lines[end]) == width)
            end++;
        if (width == SIZE_MAX)
            return false;
        if (width > 1 && width * (end - first) > most) {
            most = width * (end - first);
            *body = (struct maze_body){first, end - first};
        }
    }
    /* Beside it there is at most a header or a title, and no row of another width. */
    return most > 0 && (count == 1 ? !maze_is_prose(lines[0]) && most > 2
                                   : body->count * 2 > count && body->first + body->count == count);
}

bool maze_looks_finished(const struct span *lines, size_t count)
{
    if (count < 3)
        return false;

    const struct maze_line_shape last = maze_shape_of(lines[count - 1]),
                                 before = maze_shape_of(lines[count - 2]),
                                 earlier = maze_shape_of(lines[count - 3]);
    const struct span bottom = span_trim(lines[count - 1]);
    size_t blanks = 0;

    if (last.end == 0 || last.indent > before.indent + 1 || last.end + 2 < before.end)
        return false;
    for (size_t i = 0; i < bottom.len; i++)
        blanks += bottom.text[i] == ' ';
    if (last.words == before.words && last.words == earlier.words && last.words * 3 > last.end)
        return true;
    return blanks * 4 <= bottom.len && before.indent == earlier.indent;
}

bool maze_lacks_an_end(const struct span *lines, size_t count)
{
    size_t uses[UINT8_MAX + 1] = {0}, drawn = 0;
    bool has_empty_row = false;

    for (size_t i = 0; i < count; i++) {
        for (size_t at = 0; at < lines[i].len; at++) {
            if (!span_has(span_of(" #*XABSGE"), lines[i].text[at]))
                return false;
            uses[(uint8_t)lines[i].text[at]]++;
        }
        drawn += lines[i].len > 0;
        has_empty_row |= lines[i].len == 0;
    }

    const size_t goals = uses['G'] + uses['E'];
    if (uses['A'] + uses['B'] + uses['S'] + goals != 1 ||
        uses['#'] + uses['*'] + uses['X'] + uses[' '] == 0)
        return false;
    return has_empty_row || drawn == 1 || (goals == 0 && !maze_looks_finished(lines, count));
}

bool maze_resembles_rows(struct span line, const struct span *rows, size_t count)
{
    const size_t len = span_trim(line).len, width = span_trim(rows[count / 2]).len;
    bool used[UINT8_MAX + 1] = {false};
    size_t usual = 0, written = 0;

    if (len * 4 < width * 3 || len * 2 > width * 3 || maze_is_column_labels(line))
        return false;
    for (size_t i = 0; i < MIN(count, MAZE_SAMPLE_LINES); i++)
        for (size_t at = 0; at < MIN(rows[i].len, MAZE_SAMPLE_GLYPHS); at++)
            used[(uint8_t)rows[i].text[at]] = true;
    for (size_t at = 0; at < line.len; at++) {
        written += line.text[at] != ' ';
        usual += line.text[at] != ' ' && used[(uint8_t)line.text[at]];
    }
    return written >= 3 && usual * 3 > written * 2;
}
