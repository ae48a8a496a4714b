#include "notation/grid_line.h"

#include "base/utf8.h"
#include "notation/rows.h"

static const char grid_glyphs[] = "xo.-+=| ";

static char box_glyph(uint32_t code)
{
    if (code == U'│' || code == U'┃' || code == U'║')
        return '|';
    return code == U'─' || code == U'━' || code == U'═' ? '=' : '+';
}

static char glyph_of(struct span character, uint32_t code)
{
    struct span rest = character;
    enum cell cell;

    if (span_blank_size(character) > 0)
        return ' ';
    if (code != '-' && cell_scan(&rest, &cell))
        return "xo."[cell];
    if (code >= 0x2500 && code < 0x2580)
        return box_glyph(code);
    return (char)(code > ' ' && code < 0x7F ? code : '?');
}

static void find_ink(struct grid_line *line)
{
    line->first = (int)strspn(line->glyphs, " ");
    line->end = (int)strlen(line->glyphs);
    while (line->end > line->first && line->glyphs[line->end - 1] == ' ')
        line->end--;
}

int grid_line_count(const struct grid_line *line, const char *glyphs)
{
    int count = 0;

    for (int i = line->first; i < line->end; i++)
        count += strchr(glyphs, line->glyphs[i]) != NULL;
    return count;
}

/* Go boards, on which gomoku is played, have no column i. */
static bool is_alphabet(struct span text)
{
    char wanted = 'a';

    while (text.len > 0) {
        const size_t gap = text.text[0] == '|' ? 1 : span_blank_size(text);
        if (gap == 0) {
            if (wanted == 'i' && ascii_lower(text.text[0]) == 'j')
                wanted++;
            if (wanted > 'z' || ascii_lower(text.text[0]) != wanted++)
                return false;
        }
        text = span_after(text, gap > 0 ? gap : 1);
    }
    return wanted > 'b';
}

static bool is_numbering(const struct grid_line *line)
{
    const char first = line->glyphs[strspn(line->glyphs, " |")];

    return (first == '0' || first == '1') && grid_line_count(line, "0123456789") >= 3 &&
           grid_line_count(line, "0123456789 |") == grid_line_width(line);
}

static void blank_out(struct grid_line *line, int from, int to)
{
    memset(line->glyphs + from, ' ', (size_t)(to - from));
    find_ink(line);
}

static bool is_gap(char glyph)
{
    return glyph == ' ' || glyph == '|';
}

static void remove_labels(struct grid_line *line, struct span text, char letter)
{
    const char *start = line->glyphs + line->first;
    const int digits = (int)strspn(start, "0123456789");

    if (digits == 1 || digits == 2) {
        line->label = digits == 1 ? start[0] - '0' : 10 * (start[0] - '0') + start[1] - '0';
        blank_out(line, line->first, line->first + digits + (start[digits] == ':'));
    } else if (letter != 0 && ascii_lower(text.text[0]) == letter && is_gap(start[1])) {
        line->has_letter = true;
        blank_out(line, line->first, line->first + 1);
    }

    int label = line->end;
    while (label > line->first && ascii_is_digit(line->glyphs[label - 1]))
        label--;
    if (label > line->first && line->end - label <= 2 &&
        (line->label >= 0 || is_gap(line->glyphs[label - 1])))
        blank_out(line, label, line->end);
}

static bool is_rule(const struct grid_line *line)
{
    const int bars = grid_line_count(line, "|");
    const bool has_run = strstr(line->glyphs, "--") != NULL;

    if (grid_line_count(line, "-+=| ") < grid_line_width(line))
        return false;
    if (grid_line_count(line, "=") > 0)
        return true;
    if (bars > 0)
        return has_run && (bars != 2 || line->glyphs[line->first] != '|');
    if (grid_line_count(line, " ") > 0)
        return has_run;
    return grid_line_count(line, "+") > 0 && grid_line_count(line, "-") > 0;
}

static enum grid_line_kind kind_of(const struct grid_line *line)
{
    const int width = grid_line_width(line), blanks = grid_line_count(line, " ");
    const int known = grid_line_count(line, grid_glyphs);

    if (width == 0)
        return GRID_TEXT;
    if (known < width)
        return 3 * (known - blanks) >= 2 * (width - blanks) ? GRID_DAMAGED_ROW : GRID_TEXT;
    if (line->label < 0 && width >= 3 && grid_line_count(line, "-") == width)
        return GRID_DASHES;
    if (is_rule(line))
        return GRID_RULE;
    return grid_line_count(line, "=") > 0 ? GRID_TEXT : GRID_ROW;
}

static void find_stray(struct grid_line *line, struct span text)
{
    size_t size = 0;
    uint32_t code;

    for (size_t skipped = strspn(line->glyphs, grid_glyphs) + 1; skipped > 0; skipped--) {
        text = span_after(text, size);
        size = utf8_decode(text.text, text.len, &code);
    }
    memcpy(line->stray, text.text, size);
}

void grid_line_read(struct grid_line *line, struct span text, char letter)
{
    const struct span ink = span_trim(text);
    struct span rest = text;

    *line = (struct grid_line){.label = -1};
    for (int len = 0; rest.len > 0 && len < GRID_COLUMNS_MAX; len++) {
        uint32_t code;
        const struct span character = {rest.text, utf8_decode(rest.text, rest.len, &code)};
        line->glyphs[len] = glyph_of(character, code);
        rest = span_after(rest, character.len);
    }
    find_ink(line);

    if (ink.len == 0) {
        line->kind = GRID_BLANK;
    } else if (ink.text[0] == '#') {
        line->kind = GRID_COMMENT;
    } else if (span_trim(rest).len > 0) {
        line->kind = GRID_TEXT;
    } else if (is_alphabet(ink)) {
        line->kind = GRID_LETTERS;
    } else if (is_numbering(line)) {
        line->kind = GRID_NUMBERS;
    } else {
        remove_labels(line, ink, letter);
        line->kind = kind_of(line);
        if (line->kind == GRID_DAMAGED_ROW)
            find_stray(line, text);
    }
}
