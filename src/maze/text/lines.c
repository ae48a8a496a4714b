#include "maze/text/lines.h"

#include <stdlib.h>

#include "base/grid_text.h"
#include "base/number.h"
#include "base/util.h"
#include "maze/text/glyph.h"
#include "maze/text/header.h"

enum {
    WORD_LETTERS_MIN = 3,  /* A row may hold two odd letters: its marks. */
    TITLE_KINDS_MIN = 4,   /* Different letters, in a title that is just as long as the rows. */
    PROSE_KINDS_MIN = 6,   /* Different letters in a short line of prose, */
    PROSE_KINDS_SURE = 12, /* and in one of any length. */
    COLUMN_LABELS_MIN = 3,
    SIZE_DIGITS_MAX = 4,
    SETTING_BYTES_MAX = 32,
};

static size_t bucket_of(uint32_t code)
{
    return code < 0x80 ? code : 0x80 + code % (MAZE_GLYPH_BUCKETS - 0x80);
}

static bool is_alphanumeric(uint32_t code)
{
    return maze_glyph_is_letter(code) || maze_glyph_is_digit(code);
}

struct maze_line_shape maze_shape_of(struct span line)
{
    struct maze_line_shape shape = {0};
    struct maze_glyph glyph;
    bool in_word = false;

    for (size_t x = 0; x < MAZE_SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph); x++) {
        const bool parts = glyph.code == ' ' || glyph.code == ',' || glyph.code == ';';

        shape.words += !parts && !in_word;
        in_word = !parts;
        if (glyph.code != ' ') {
            shape.indent = shape.end == 0 ? x : shape.indent;
            shape.end = x + 1;
        }
    }
    return shape;
}

bool maze_is_prose(struct span line)
{
    bool seen[MAZE_GLYPH_BUCKETS] = {false};
    size_t kinds = 0, letters = 0, others = 0;
    struct maze_glyph glyph;

    for (size_t x = 0; x < MAZE_SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph); x++) {
        if (maze_glyph_is_letter(glyph.code)) {
            kinds += !seen[bucket_of(glyph.code)];
            seen[bucket_of(glyph.code)] = true;
            letters++;
        } else {
            others += glyph.code != ' ';
        }
    }
    return letters > others && kinds >= PROSE_KINDS_MIN &&
           (kinds >= PROSE_KINDS_SURE || kinds * 4 > letters);
}

static int by_end(const void *a, const void *b)
{
    const size_t first = ((const struct maze_line_shape *)a)->end,
                 second = ((const struct maze_line_shape *)b)->end;
    return (first > second) - (first < second);
}

/* The median, with long lines counting for more, since headers are short. */
static struct maze_line_shape typical_shape(struct maze_line_shape *shapes, size_t count)
{
    size_t total = 0, below = 0, at = 0;

    qsort(shapes, count, sizeof *shapes, by_end);
    for (size_t i = 0; i < count; i++)
        total += shapes[i].end;
    while (at + 1 < count && (below += shapes[at].end) * 2 < total)
        at++;

    struct maze_line_shape typical = shapes[at];
    for (size_t i = 0; i < count; i++) {
        size_t alike = 0;

        for (size_t j = 0; j < count; j++)
            alike += shapes[j].indent == shapes[i].indent;
        if (alike * 2 > count)
            return (struct maze_line_shape){shapes[i].indent, typical.end, typical.words};
    }
    typical.indent = 0;
    return typical;
}

void maze_learn_pattern(const struct span *lines, size_t count, struct maze_row_pattern *pattern)
{
    uint16_t uses[MAZE_GLYPH_BUCKETS] = {0}, lines_with[MAZE_GLYPH_BUCKETS] = {0},
             last_line[MAZE_GLYPH_BUCKETS] = {0};
    struct maze_line_shape shapes[MAZE_SAMPLE_LINES] = {{0}};
    size_t sampled = 0, glyphs = 0;

    for (size_t i = 0; i < MIN(count, MAZE_SAMPLE_LINES); i++) {
        struct span rest = lines[i];
        struct maze_glyph glyph;

        if (span_trim(rest).len == 0 || maze_is_prose(rest))
            continue;
        shapes[sampled++] = maze_shape_of(rest);
        for (size_t x = 0; x < MAZE_SAMPLE_GLYPHS && maze_next_glyph(&rest, &glyph); x++) {
            const size_t bucket = bucket_of(glyph.code);

            glyphs += glyph.code != ' ';
            uses[bucket]++;
            lines_with[bucket] = (uint16_t)(lines_with[bucket] + (last_line[bucket] != sampled));
            last_line[bucket] = (uint16_t)sampled;
        }
    }
    /* A glyph is usual if it is in two lines of five, or is an eighth of all that is written. */
    for (size_t i = 0; i < MAZE_GLYPH_BUCKETS; i++)
        pattern->usual[i] = (lines_with[i] >= 2 && lines_with[i] * (size_t)5 >= sampled * 2) ||
                            (uses[i] >= 3 && uses[i] * (size_t)8 >= glyphs);
    pattern->usual['o'] |= lines_with['o'] >= 3 || uses['o'] >= 4; /* A path of ours. */
    pattern->shape = typical_shape(shapes, sampled);
}

/* Only the columns of the maze count, so that a label beside a row does not make it a title. */
struct maze_line_tally maze_tally_of(struct span line, const struct maze_row_pattern *pattern)
{
    struct maze_line_tally tally = {0};
    struct maze_glyph glyph;
    uint32_t previous = 0;

    for (size_t x = 0; x < pattern->shape.end && maze_next_glyph(&line, &glyph); x++) {
        const uint32_t before = previous;

        previous = 0;
        tally.beside += x < pattern->shape.indent && is_alphanumeric(glyph.code);
        if (x < pattern->shape.indent || glyph.code == ' ')
            continue;
        /* A path of ours may run anywhere, but not on from a small letter. */
        const bool is_o = glyph.code == 'o' || glyph.code == U'ｏ';
        const bool is_path = is_o && (before < 'a' || before == 's');
        if ((pattern->usual[bucket_of(glyph.code)] && is_o == is_path) ||
            maze_glyph_is_box(glyph.code)) {
            tally.usual++;
        } else if (is_alphanumeric(glyph.code) && !is_path) {
            tally.foreign++;
            tally.kinds |= (uint64_t)1 << glyph.code % 64;
            tally.has_word |= before != 0 && before != glyph.code;
            previous = glyph.code;
        } else {
            tally.signs++;
        }
    }
    return tally;
}

/* In a maze of digits, numbers are a header only if they differ in shape from the rows. */
static bool is_header(struct span line, const struct maze_row_pattern *pattern, bool at_edge)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    const size_t count = maze_header_numbers(line, numbers);
    size_t unusual = 0, digits = 0;

    if (count == 0)
        return false;
    for (size_t i = 0; i < line.len; i++) {
        digits += ascii_is_digit(line.text[i]);
        unusual += ascii_is_digit(line.text[i]) && !pattern->usual[(uint8_t)line.text[i]];
    }

    const struct maze_line_shape shape = maze_shape_of(line), usual = pattern->shape;
    const bool same_width = shape.end == usual.end, same_words = shape.words == usual.words;
    if (same_words && same_width)
        return false;
    if (unusual * 2 >= digits && (!same_words || count <= 2))
        return at_edge || count > 1;
    return at_edge && (count == 1 || !same_words) && !same_width &&
           digits <= SIZE_DIGITS_MAX * count && shape.end + 2 < usual.end + unusual * 3;
}

bool maze_is_column_labels(struct span line)
{
    return grid_text_column_labels(line).count >= COLUMN_LABELS_MIN;
}

/* A line that is being judged. */
struct suspect {
    struct maze_line_tally tally;
    size_t drawn;  /* The glyphs that are no foreign letters. */
    bool is_flush; /* It ends where the rows do. */
};

static bool has_words(struct suspect line)
{
    return line.tally.has_word && line.tally.foreign >= WORD_LETTERS_MIN;
}

static bool is_sentence(struct suspect line)
{
    return has_words(line) && line.tally.foreign > line.drawn &&
           (!line.is_flush || __builtin_popcountll(line.tally.kinds) >= TITLE_KINDS_MIN);
}

/* As "=== MAZE ===" is: words make a quarter of it. */
static bool is_decorated_title(struct suspect line)
{
    return has_words(line) && !line.is_flush && line.tally.foreign * 3 > line.drawn;
}

/* As "L1:" is. */
static bool is_short_name(struct suspect line)
{
    return line.tally.has_word && line.drawn <= 1 && !line.is_flush;
}

static bool begins_in_margin(struct suspect line)
{
    return line.tally.beside > 0 && line.tally.usual <= 1 &&
           line.tally.foreign + line.tally.beside >= WORD_LETTERS_MIN;
}

/* As "X: 20" and "rows = 5" are. */
static bool is_setting(struct span line)
{
    struct span name, value;
    uint64_t number;

    if (line.len > SETTING_BYTES_MAX ||
        !(span_split(line, ':', &name, &value) || span_split(line, '=', &name, &value)))
        return false;
    for (size_t i = 0; i < name.len; i++)
        if (!ascii_is_letter(name.text[i]) && (i == 0 || !span_has(span_of(" _"), name.text[i])))
            return false;
    value = span_trim(value);
    return name.len > 0 && value.len < SIZE_DIGITS_MAX && number_parse_uint(value, &number);
}

bool maze_is_text(struct span line, const struct maze_row_pattern *pattern, bool is_at_edge)
{
    const struct maze_line_tally tally = maze_tally_of(line, pattern);
    const size_t end = maze_shape_of(line).end;
    const struct suspect suspect = {tally, tally.usual + tally.signs, end == pattern->shape.end};

    if (end == 0)
        return false;
    if (is_header(line, pattern, is_at_edge) || is_setting(line))
        return true;
    if (!is_at_edge)
        return is_sentence(suspect) && !suspect.is_flush;
    if (maze_is_prose(line) && tally.foreign > 0 &&
        (!suspect.is_flush || tally.foreign * 3 > suspect.drawn))
        return true;
    return maze_is_column_labels(line) || begins_in_margin(suspect) || is_short_name(suspect) ||
           is_sentence(suspect) || is_decorated_title(suspect) ||
           ((!suspect.is_flush || tally.usual == 0) && maze_names_an_end(line));
}

size_t maze_rule_length(struct span line)
{
    struct maze_glyph glyph;
    size_t len = 0, changes = 0;
    uint32_t last = 0;

    for (line = span_trim(line); len < MAZE_SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph);
         len++) {
        if (glyph.code == ' ')
            return 0;
        changes += len > 1 && line.len > 0 && glyph.code != last;
        last = glyph.code;
    }
    return changes == 0 ? len : 0;
}

bool maze_is_ornament(struct span line, const struct maze_row_pattern *pattern, bool is_beside_text)
{
    const struct span text = span_trim(line);
    const size_t len = maze_rule_length(line), width = pattern->shape.end - pattern->shape.indent;
    size_t punctuation = 0;

    while (punctuation < text.len && span_has(span_of("[]{}();,\"'"), text.text[punctuation]))
        punctuation++;
    if (span_starts_with(text, "```") || (grid_text_is_fence(text) && !pattern->usual['~']))
        return true;
    if (punctuation == text.len)
        return text.len > 0 && text.len <= 3;
    if (len < 3 || (len + 2 >= width && len <= width + 2))
        return len >= 3 && is_beside_text && text.text[0] == '=' && !pattern->usual['='];
    return maze_tally_of(line, pattern).usual == 0 ||
           (is_beside_text && (text.text[0] == '-' || text.text[0] == '='));
}
