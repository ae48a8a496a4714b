#include "board/formats/grid/row.h"

#include "base/grid_text.h"
#include "base/utf8.h"
#include "board/formats/cells.h"
#include "board/formats/lookahead.h"

static const char grid_glyphs[] = "xo.-+=| ", decimal_digits[] = "0123456789";

static char glyph_of(struct span character, uint32_t code)
{
    struct span rest = character;
    enum cell cell;

    if (span_blank_size(character) > 0)
        return ' ';
    if (code != '-' && board_cell_scan(&rest, &cell))
        return "xo."[cell];
    if (grid_text_box_stroke(code) != 0)
        return grid_text_box_stroke(code);
    return (char)(code > ' ' && code < 0x7F ? code : '?');
}

static void find_ink(struct board_grid_line *line)
{
    line->first = (int)strspn(line->glyphs, " ");
    line->end = (int)strlen(line->glyphs);
    while (line->end > line->first && line->glyphs[line->end - 1] == ' ')
        line->end--;
}

int board_grid_line_count(const struct board_grid_line *line, const char *glyphs)
{
    int count = 0;

    for (int i = line->first; i < line->end; i++)
        count += strchr(glyphs, line->glyphs[i]) != NULL;
    return count;
}

/* Labels past 9 may be written downwards, with their tens on a line of their own. */
static bool is_tens_of_labels(const struct board_grid_line *line)
{
    const char first = line->glyphs[strspn(line->glyphs, " |")];

    return (first == '0' || first == '1') && board_grid_line_count(line, "012") >= 3 &&
           board_grid_line_count(line, "012 |") == board_grid_line_width(line);
}

static void blank_out(struct board_grid_line *line, int from, int to)
{
    memset(line->glyphs + from, ' ', (size_t)(to - from));
    find_ink(line);
}

static bool is_gap(char glyph)
{
    return glyph == ' ' || glyph == '|';
}

/* The number of a row at `at`, or -1. `end` is set to where its label ends. */
static int number_at(const struct board_grid_line *line, int at, int *end)
{
    uint64_t number;

    *end = at + (int)grid_text_row_label(span_of(line->glyphs + at), &number);
    return *end > at && strspn(line->glyphs + at, decimal_digits) <= 2 ? (int)number : -1;
}

/* In a table, it stands within the frame. */
static void remove_left_label(struct board_grid_line *line, struct span text, char letter)
{
    const int at = line->first + (int)strspn(line->glyphs + line->first, "| ");
    const bool in_table = at > line->first;
    int end;
    const int number = number_at(line, at, &end);

    if (number >= 0 && (!in_table || board_grid_line_count(line, "|") > 3)) {
        line->label = number;
        blank_out(line, line->first, end);
    } else if (letter != 0 && ascii_lower(text.text[0]) == letter &&
               is_gap(line->glyphs[line->first + 1])) {
        line->has_letter = true;
        blank_out(line, line->first, line->first + 1);
    }
}

/* Where it repeats the left one, programs print remarks in the margin beyond it. */
static void remove_right_label(struct board_grid_line *line)
{
    const int at = (int)strcspn(line->glyphs, decimal_digits);
    int end;
    const int number = number_at(line, at, &end);

    if (number < 0 || at <= line->first)
        return;
    if (line->label >= 0 ? number == line->label && (end == line->end || is_gap(line->glyphs[end]))
                         : end == line->end && is_gap(line->glyphs[at - 1])) {
        line->label = number;
        blank_out(line, at, line->end);
    }
}

/* "(x)" marks the last move, and "[x][ ]" draws the squares. */
static void remove_brackets(struct board_grid_line *line)
{
    for (int i = line->first; i + 2 < line->end; i++) {
        char *at = line->glyphs + i;

        if (((at[0] == '(' && at[2] == ')') || (at[0] == '[' && at[2] == ']')) &&
            strchr("xo.- ", at[1]) != NULL && board_grid_line_width(line) > 3) {
            at[0] = at[2] = ' ';
            at[1] = (char)(at[1] == ' ' ? '.' : at[1]);
        }
    }
    find_ink(line);
}

static enum board_grid_line_kind kind_of(const struct board_grid_line *line)
{
    const int width = board_grid_line_width(line), blanks = board_grid_line_count(line, " ");
    const int known = board_grid_line_count(line, grid_glyphs);

    if (width == 0)
        return GRID_TEXT;
    if (grid_text_is_border(span_of(line->glyphs)))
        return GRID_RULE;
    if (known < width)
        return 3 * (known - blanks) >= 2 * (width - blanks) ? GRID_DAMAGED_ROW : GRID_TEXT;
    if (line->label < 0 && width >= 3 && board_grid_line_count(line, "-") == width)
        return GRID_DASHES;
    return board_grid_line_count(line, "=") > 0 ? GRID_TEXT : GRID_ROW;
}

/* As in "7." */
static bool is_puzzle_number(const struct board_grid_line *line)
{
    int end;
    return number_at(line, line->first, &end) >= 0 && end + 1 == line->end &&
           line->glyphs[end] == '.';
}

static void read_row(struct board_grid_line *line, struct span text, char letter)
{
    remove_left_label(line, span_trim(text), letter);
    remove_right_label(line);
    remove_brackets(line);
    for (int i = line->first; i < line->end && line->label >= 0; i++)
        if (line->glyphs[i] == '!') /* As board-show marks a forbidden point. */
            line->glyphs[i] = '.';
    line->kind = kind_of(line);
    for (int i = 0; i < line->end; i++) {
        const struct span before = text;
        uint32_t code;

        text = span_after(text, utf8_decode(text.text, text.len, &code));
        line->has_star |= line->glyphs[i] == 'x' && code == '*';
        line->has_other_x |= line->glyphs[i] == 'x' && code != '*';
        if (line->stray[0] == '\0' && strchr(grid_glyphs, line->glyphs[i]) == NULL)
            memcpy(line->stray, before.text, before.len - text.len);
    }
}

void board_grid_line_read(struct board_grid_line *line, struct span text, char letter)
{
    const struct span ink = span_trim(text);
    const struct grid_text_labels labels = grid_text_column_labels(ink);
    struct span rest = text;

    *line = (struct board_grid_line){.label = -1, .skips_i = labels.skips_i};
    for (int len = 0; rest.len > 0 && len < GRID_COLUMNS_MAX; len++) {
        uint32_t code;
        const struct span character = {rest.text, utf8_decode(rest.text, rest.len, &code)};

        line->glyphs[len] = glyph_of(character, code);
        rest = span_after(rest, character.len);
    }
    find_ink(line);
    if (ink.len == 0)
        line->kind = GRID_BLANK;
    else if (line_is_comment(ink))
        line->kind = GRID_COMMENT;
    else if (span_trim(rest).len > 0 || is_puzzle_number(line))
        line->kind = GRID_TEXT;
    else if (labels.are_letters && labels.count >= 2)
        line->kind = GRID_LETTERS;
    else if (labels.count >= 3 || is_tens_of_labels(line))
        line->kind = GRID_NUMBERS;
    else
        read_row(line, text, letter);
}
