#include "maze/text/body.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/util.h"
#include "maze/text/glyph.h"

/* Lines are judged by their beginnings, against a sample of the lines that follow. */
enum { SAMPLE_LINES = 48, SAMPLE_GLYPHS = 160, BUCKETS = 512 };
enum { TITLE_LINES_MAX = 4096 };

struct shape {
    size_t indent, end; /* In glyphs. A blank line has neither. */
    size_t words;
};

/* What the rows have in common. */
struct pattern {
    bool usual[BUCKETS];
    struct shape shape;
};

struct tally {
    size_t usual;   /* Glyphs that are common in the rows. */
    size_t foreign; /* Other letters and digits. */
    size_t signs;   /* All else but blanks. */
    size_t beside;  /* Letters and digits to the left of the maze. */
    uint64_t kinds; /* A bit for each foreign one, roughly. */
    bool has_word;  /* Two foreign ones stand together. */
};

static size_t bucket_of(uint32_t code)
{
    return code < 0x80 ? code : 0x80 + code % (BUCKETS - 0x80);
}

static bool is_alphanumeric(uint32_t code)
{
    return maze_glyph_is_letter(code) || maze_glyph_is_digit(code);
}

static struct shape shape_of(struct span line)
{
    struct shape shape = {0};
    struct maze_glyph glyph;
    bool in_word = false;

    for (size_t x = 0; x < SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph); x++) {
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

/* Mostly letters, and too many different ones for any maze. */
static bool is_prose(struct span line)
{
    bool seen[BUCKETS] = {false};
    size_t kinds = 0, letters = 0, others = 0;
    struct maze_glyph glyph;

    for (size_t x = 0; x < SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph); x++) {
        if (maze_glyph_is_letter(glyph.code)) {
            kinds += !seen[bucket_of(glyph.code)];
            seen[bucket_of(glyph.code)] = true;
            letters++;
        } else {
            others += glyph.code != ' ';
        }
    }
    return letters > others && kinds >= 6 && (kinds >= 12 || kinds * 4 > letters);
}

static int by_end(const void *a, const void *b)
{
    const size_t first = ((const struct shape *)a)->end, second = ((const struct shape *)b)->end;
    return (first > second) - (first < second);
}

/* The median, with long lines counting for more, since headers are short. */
static struct shape typical_shape(struct shape *shapes, size_t count)
{
    size_t total = 0, below = 0, at = 0;

    qsort(shapes, count, sizeof *shapes, by_end);
    for (size_t i = 0; i < count; i++)
        total += shapes[i].end;
    while (at + 1 < count && (below += shapes[at].end) * 2 < total)
        at++;

    struct shape typical = shapes[at];
    for (size_t i = 0; i < count; i++) {
        size_t alike = 0;

        for (size_t j = 0; j < count; j++)
            alike += shapes[j].indent == shapes[i].indent;
        if (alike * 2 > count)
            return (struct shape){shapes[i].indent, typical.end, typical.words};
    }
    typical.indent = 0;
    return typical;
}

static void learn_pattern(const struct span *lines, size_t count, struct pattern *pattern)
{
    uint16_t uses[BUCKETS] = {0}, lines_with[BUCKETS] = {0}, last_line[BUCKETS] = {0};
    struct shape shapes[SAMPLE_LINES] = {{0}};
    size_t sampled = 0, glyphs = 0;

    for (size_t i = 0; i < MIN(count, SAMPLE_LINES); i++) {
        struct span rest = lines[i];
        struct maze_glyph glyph;

        if (span_trim(rest).len == 0 || is_prose(rest))
            continue;
        shapes[sampled++] = shape_of(rest);
        for (size_t x = 0; x < SAMPLE_GLYPHS && maze_next_glyph(&rest, &glyph); x++) {
            const size_t bucket = bucket_of(glyph.code);

            glyphs += glyph.code != ' ';
            uses[bucket]++;
            lines_with[bucket] = (uint16_t)(lines_with[bucket] + (last_line[bucket] != sampled));
            last_line[bucket] = (uint16_t)sampled;
        }
    }
    for (size_t i = 0; i < BUCKETS; i++)
        pattern->usual[i] = (lines_with[i] >= 2 && lines_with[i] * (size_t)5 >= sampled * 2) ||
                            (uses[i] >= 3 && uses[i] * (size_t)8 >= glyphs);
    pattern->usual['o'] |= lines_with['o'] >= 3 || uses['o'] >= 4; /* A path of ours. */
    pattern->shape = typical_shape(shapes, sampled);
}

/* Only the columns of the maze count, so that a label beside a row does not make it a title. */
static struct tally tally_of(struct span line, const struct pattern *pattern)
{
    struct tally tally = {0};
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

size_t maze_header_numbers(struct span line, uint64_t numbers[MAZE_HEADER_NUMBERS_MAX])
{
    size_t count = 0;

    for (size_t at = 0; at < line.len;) {
        struct span digits = {line.text + at, 0};

        while (at + digits.len < line.len && ascii_is_digit(digits.text[digits.len]))
            digits.len++;
        if (digits.len == 0) {
            if (!span_has(span_of(count > 0 ? " \t,;()xX" : " \t("), line.text[at++]))
                return 0;
            continue;
        }
        if (count == MAZE_HEADER_NUMBERS_MAX || (digits.text[0] == '0' && digits.len > 1))
            return 0;
        if (!number_parse_uint(digits, &numbers[count]))
            numbers[count] = UINT64_MAX;
        count++;
        at += digits.len;
    }
    return count;
}

/* In a maze of digits, numbers are a header only if they differ in shape from the rows. */
static bool is_header(struct span line, const struct pattern *pattern, bool at_edge)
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

    const struct shape shape = shape_of(line), usual = pattern->shape;
    const bool same_width = shape.end == usual.end, same_words = shape.words == usual.words;
    if (same_words && same_width)
        return false;
    if (unusual * 2 >= digits && (!same_words || count <= 2))
        return at_edge || count > 1;
    return at_edge && (count == 1 || !same_words) && !same_width && digits <= 4 * count &&
           shape.end + 2 < usual.end + unusual * 3;
}

/* Column labels: 0 1 2 3, 123456789012, or A B C. */
static bool counts_up(struct span line)
{
    size_t count = 0;
    char last = 0;

    for (size_t i = 0; i < line.len && count < 9; i++) {
        const char c = line.text[i];

        if (span_has(span_of(" \t,;|\""), c))
            continue;
        if (count++ == 0 ? !span_has(span_of("01Aa"), c) : c != last + 1)
            return false;
        last = c;
    }
    return count >= 3;
}

static bool is_text(struct span line, const struct pattern *pattern, bool at_edge)
{
    const struct tally tally = tally_of(line, pattern);
    const struct shape shape = shape_of(line);
    const size_t ink = tally.usual + tally.signs;
    const bool fits = shape.end == pattern->shape.end;

    if (shape.end == 0)
        return false;
    if (is_header(line, pattern, at_edge))
        return true;
    if (!at_edge)
        return tally.has_word && tally.foreign >= 3 && tally.foreign > ink && !fits;
    if (counts_up(line) ||
        (tally.usual <= 1 && tally.foreign + tally.beside >= 3 && tally.beside > 0))
        return true;
    if (is_prose(line) && tally.foreign > 0 && (!fits || tally.foreign * 3 > ink))
        return true;
    if (tally.foreign < 3)
        return tally.has_word && ink <= 1 && !fits;
    return tally.has_word && (fits ? tally.foreign > ink && __builtin_popcountll(tally.kinds) >= 4
                                   : tally.foreign * 3 > ink);
}

/* The length of a line that repeats one glyph, corners aside; else 0. */
static size_t rule_length(struct span line)
{
    struct maze_glyph glyph;
    size_t len = 0, changes = 0;
    uint32_t last = 0;

    for (line = span_trim(line); len < SAMPLE_GLYPHS && maze_next_glyph(&line, &glyph); len++) {
        if (glyph.code == ' ')
            return 0;
        changes += len > 1 && line.len > 0 && glyph.code != last;
        last = glyph.code;
    }
    return changes == 0 ? len : 0;
}

/* A code fence, a lone bracket, or a rule that is no part of the maze. */
static bool is_ornament(struct span line, const struct pattern *pattern, bool beside_text)
{
    const struct span text = span_trim(line);
    const size_t len = rule_length(line), width = pattern->shape.end - pattern->shape.indent;
    size_t punctuation = 0;

    while (punctuation < text.len && span_has(span_of("`[]{}();,\"'"), text.text[punctuation]))
        punctuation++;
    if (punctuation == text.len)
        return text.len > 0 && text.len <= 3;
    if (len < 3 || (len + 2 >= width && len <= width + 2))
        return len >= 3 && beside_text && text.text[0] == '=' && !pattern->usual['='];
    return tally_of(line, pattern).usual == 0 ||
           (beside_text && (text.text[0] == '-' || text.text[0] == '='));
}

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

static bool is_maze(const struct span *lines, size_t count, const struct pattern *pattern)
{
    size_t drawn = 0, rules = 0, prose = 0, last = 0, usual = 0, foreign = 0;

    for (size_t i = 0; i < MIN(count, SAMPLE_LINES); i++) {
        const struct tally tally = tally_of(lines[i], pattern);

        if (span_trim(lines[i]).len == 0)
            continue;
        drawn++;
        rules += rule_length(lines[i]) > 0 && tally.foreign == 0 && tally.signs <= 2 &&
                 shape_of(lines[i]).end > 3 && lines[i].len == lines[0].len &&
                 memcmp(lines[i].text, lines[0].text, lines[0].len) == 0;
        prose += is_prose(lines[i]);
        usual += tally.usual + tally.signs;
        foreign += tally.foreign;
        last = i;
    }
    if (drawn == 1)
        return is_corridor(lines[last]);
    return drawn > 1 && prose * 2 < drawn && (usual >= foreign || foreign <= 2) &&
           (rules < drawn || count > 2);
}

/* Passes over titles, with the rules above and below them. */
static size_t skip_text(const struct span *lines, size_t count, size_t at,
                        const struct pattern *pattern)
{
    size_t first = at;

    for (bool after_text = at > 0; at < count; at++) {
        if (is_text(lines[at], pattern, true) || is_ornament(lines[at], pattern, after_text)) {
            after_text = true;
            first = at + 1;
        } else if (span_trim(lines[at]).len > 0) {
            const bool tops_banner = at + 1 < count && rule_length(lines[at]) > 0 &&
                                     tally_of(lines[at + 1], pattern).foreign >= 3 &&
                                     is_text(lines[at + 1], pattern, true);
            if (!tops_banner)
                break;
        }
    }
    return first;
}

bool maze_find_body(const struct span *lines, size_t count, struct maze_body *body)
{
    struct pattern pattern;

    for (size_t at = 0; at < MIN(count, TITLE_LINES_MAX);) {
        if (is_prose(lines[at]) && (at + 1 == count || is_prose(lines[at + 1]))) {
            at++;
            continue;
        }
        learn_pattern(lines + at, count - at, &pattern);
        const size_t first = skip_text(lines, MIN(count, at + SAMPLE_LINES), at, &pattern);
        if (first > at) {
            at = first; /* The pattern is clearer without the titles. */
            continue;
        }

        size_t end = first + 1;
        while (end < count &&
               (lines[end].len == lines[end - 1].len || !is_text(lines[end], &pattern, false)))
            end++;
        at = end;
        for (size_t last = end; last > first + 1; last--) {
            if (is_text(lines[last - 1], &pattern, true) ||
                is_ornament(lines[last - 1], &pattern, end < count))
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

bool maze_looks_finished(const struct span *lines, size_t count)
{
    if (count < 3)
        return false;

    const struct shape last = shape_of(lines[count - 1]), before = shape_of(lines[count - 2]),
                       earlier = shape_of(lines[count - 3]);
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

    if (len * 4 < width * 3 || len * 2 > width * 3 || counts_up(line))
        return false;
    for (size_t i = 0; i < MIN(count, SAMPLE_LINES); i++)
        for (size_t at = 0; at < MIN(rows[i].len, SAMPLE_GLYPHS); at++)
            used[(uint8_t)rows[i].text[at]] = true;
    for (size_t at = 0; at < line.len; at++) {
        written += line.text[at] != ' ';
        usual += line.text[at] != ' ' && used[(uint8_t)line.text[at]];
    }
    return written >= 3 && usual * 3 > written * 2;
}
