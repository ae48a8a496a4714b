/* Which lines of a typed grid are rows, and where their squares lie. */
#include "board/formats/grid/grid.h"

/* The part of a line that holds its squares. */
struct row {
    const struct board_grid_line *line;
    struct span glyphs;
    char squares[GRID_COLUMNS_MAX + 1];
    int width;
};

struct rows {
    struct row items[GRID_LINES_MAX];
    int count;
    bool rule_above, rule_between;
    size_t frame_width; /* Within a frame or between rules, where blanks are squares; else 0. */
};

static bool is_stone(char glyph)
{
    return glyph == 'x' || glyph == 'o';
}

static int count_in_rows(const struct board_grid_block *block, const char *glyphs)
{
    int count = 0;

    for (int i = 0; i < block->count; i++)
        if (block->lines[i].kind == GRID_ROW)
            count += board_grid_line_count(&block->lines[i], glyphs);
    return count;
}

static bool is_between_dashes(const struct board_grid_block *block)
{
    return block->count > 2 && block->lines[0].kind == GRID_DASHES &&
           block->lines[block->count - 1].kind == GRID_DASHES;
}

/* Whether lines `from` to `to` make an even board if those of dashes are rows. */
static bool dashes_are_rows(const struct board_grid_block *block, int from, int to)
{
    const int width = board_grid_line_width(&block->lines[from]), height = to - from;

    for (int i = from; i < to; i++)
        if (board_grid_line_width(&block->lines[i]) != width || block->lines[i].kind == GRID_RULE)
            return false;
    if (count_in_rows(block, "| ") > 0)
        return false;
    if (width == 3 && height == 3)
        return true;
    if (count_in_rows(block, ".") > 0)
        return false;
    if (width == height)
        return true;
    if (from == 0 && is_between_dashes(block) && height - 2 == width)
        return false;
    return count_in_rows(block, "-") > 0 || count_in_rows(block, "xo") == 0;
}

static void add_row(struct rows *rows, const struct board_grid_line *line, int margin)
{
    const int first = MIN(margin, line->first);

    rows->items[rows->count++] = (struct row){
        .line = line,
        .glyphs = {line->glyphs + first,
                   line->kind == GRID_BLANK ? 0 : (size_t)(line->end - first)},
    };
}

static void find_rows(struct rows *rows, const struct board_grid_block *block)
{
    const bool all_rows = dashes_are_rows(block, 0, block->count);
    const bool ruled = !all_rows && is_between_dashes(block);
    const bool inner_rows =
        ruled && (block->count == 5 || dashes_are_rows(block, 1, block->count - 1));
    const int margin = ruled ? block->lines[0].first : GRID_COLUMNS_MAX;
    bool rule_pending = false;

    rows->count = 0;
    rows->rule_above = rows->rule_between = false;
    for (int i = 0; i < block->count; i++) {
        const struct board_grid_line *line = &block->lines[i];
        const bool as_row = all_rows || (inner_rows && i > 0 && i < block->count - 1);

        if (line->kind == GRID_RULE || (line->kind == GRID_DASHES && !as_row)) {
            rule_pending = true;
            continue;
        }
        *(rows->count == 0 ? &rows->rule_above : &rows->rule_between) |= rule_pending;
        rule_pending = false;
        add_row(rows, line, margin);
    }
    rows->frame_width = ruled ? (size_t)board_grid_line_width(&block->lines[0]) : 0;
}

/* Whether the lines other than every `step`th from `first` only help to draw the squares: they have
 * no stone, and no sign for an empty square that the rows have too. */
static bool others_are_drawing(const struct rows *rows, int first, int step)
{
    for (const char *sign = "xo.-"; *sign != '\0'; sign++) {
        bool in_rows = is_stone(*sign), in_others = false;

        for (int i = 0; i < rows->count; i++)
            *(i % step == first ? &in_rows : &in_others) |= span_has(rows->items[i].glyphs, *sign);
        if (in_rows && in_others)
            return false;
    }
    return true;
}

static void keep_every(struct rows *rows, int first, int step)
{
    int kept = 0;

    for (int i = first; i < rows->count; i += step)
        rows->items[kept++] = rows->items[i];
    rows->count = kept;
    rows->rule_between = true;
}

/* People draw 3x3 with rules that look like rows, as "-|-|-" does, or with squares three lines
 * high. */
static void drop_drawing(struct rows *rows)
{
    const struct row *items = rows->items;
    const int bars = board_grid_line_count(items[0].line, "|");

    if (bars != 2 && bars != 4)
        return;
    if (rows->count == 5 && !rows->rule_between && board_grid_line_count(items[1].line, ".-") > 0 &&
        board_grid_line_count(items[3].line, ".-") > 0 && others_are_drawing(rows, 0, 2))
        keep_every(rows, 0, 2);
    else if (rows->count == 9 && items[1].line == items[0].line + 1 &&
             (rows->rule_between || board_grid_line_count(items[2].line, ".-") > 0) &&
             others_are_drawing(rows, 1, 3))
        keep_every(rows, 1, 3);
}

/* Bars at both ends of every row are a frame, unless they part a square board with blank sides. */
static bool has_side_frame(const struct rows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        const struct span ink = span_trim(rows->items[i].glyphs);
        if (ink.len < 2 || ink.text[0] != '|' || ink.text[ink.len - 1] != '|')
            return false;
    }

    const struct board_grid_line *top = rows->items[0].line;
    const int bars = board_grid_line_count(top, "|");
    const bool holds_whole_row = bars == 2 && board_grid_line_width(top) > 3 && !rows->rule_between;
    return rows->rule_above || bars + 1 != rows->count || holds_whole_row;
}

static void remove_side_frame(struct rows *rows)
{
    rows->frame_width = 0;
    for (int i = 0; i < rows->count; i++) {
        const struct span ink = span_trim(rows->items[i].glyphs);
        rows->items[i].glyphs = (struct span){ink.text + 1, ink.len - 2};
        rows->frame_width = MAX(rows->frame_width, ink.len - 2);
    }
}

static bool read_between_bars(struct row *row, struct error *err)
{
    struct span rest = row->glyphs, field;

    for (bool more = true; more; row->width++) {
        more = span_split(rest, '|', &field, &rest);
        row->squares[row->width] = '.';
        for (size_t i = 0; i < field.len; i++) {
            if (!is_stone(field.text[i]))
                continue;
            if (is_stone(row->squares[row->width]))
                return error_at(err, row->line->number, "two stones in one square");
            row->squares[row->width] = field.text[i];
        }
    }
    return true;
}

static void read_symbols(struct row *row)
{
    row->width = 0;
    for (size_t i = 0; i < row->glyphs.len; i++)
        if (row->glyphs.text[i] != ' ')
            row->squares[row->width++] = row->glyphs.text[i];
}

static void read_columns(struct rows *rows, size_t first, size_t step)
{
    for (int i = 0; i < rows->count; i++) {
        struct row *row = &rows->items[i];
        row->width = 0;
        for (size_t at = first; at < rows->frame_width; at += step)
            row->squares[row->width++] = (char)(at < row->glyphs.len ? row->glyphs.text[at] : ' ');
    }
}

static bool columns_are_blank(const struct rows *rows, size_t first)
{
    for (int i = 0; i < rows->count; i++)
        for (size_t at = first; at < rows->items[i].glyphs.len; at += 2)
            if (rows->items[i].glyphs.text[at] != ' ')
                return false;
    return true;
}

/* Where blanks may be squares, they may also just space the squares out. */
static void read_framed(struct rows *rows, bool empties_shown)
{
    for (int i = 0; i < rows->count; i++)
        rows->frame_width = MAX(rows->frame_width, rows->items[i].glyphs.len);

    const bool square = rows->frame_width == (size_t)rows->count;
    const bool padded = rows->frame_width + 1 != 2 * (size_t)rows->count;
    if (!square && empties_shown)
        return;
    if (!square && padded && columns_are_blank(rows, 0))
        read_columns(rows, 1, 2);
    else if (!square && columns_are_blank(rows, 1))
        read_columns(rows, 0, 2);
    else
        read_columns(rows, 0, 1);
}

static bool read_squares(struct rows *rows, const struct board_grid_block *block, struct error *err)
{
    const int bars = count_in_rows(block, "|");
    const bool framed = has_side_frame(rows);

    if (framed)
        remove_side_frame(rows);
    if (bars > (framed ? 2 * rows->count : 0) && bars != rows->count) {
        for (int i = 0; i < rows->count; i++)
            if (!read_between_bars(&rows->items[i], err))
                return false;
        return true;
    }
    for (int i = 0; i < rows->count; i++) {
        struct row *row = &rows->items[i];
        if (span_starts_with(row->glyphs, "|")) /* It parts the row from its label. */
            row->glyphs = span_after(row->glyphs, 1);
        if (span_has(row->glyphs, '|'))
            return error_at(err, row->line->number, "the frame is uneven");
        read_symbols(row);
    }
    if (rows->frame_width > 0)
        read_framed(rows, count_in_rows(block, ".-") > 0);
    return true;
}

static bool check_widths(const struct rows *rows, struct error *err)
{
    const struct row *widest = &rows->items[0];

    for (int i = 1; i < rows->count; i++)
        if (rows->items[i].width > widest->width)
            widest = &rows->items[i];
    for (int i = 0; i < rows->count; i++)
        if (rows->items[i].width < widest->width)
            return error_at(err, rows->items[i].line->number,
                            "the row is too short: it has %d squares, and line %zu has %d",
                            rows->items[i].width, widest->line->number, widest->width);
    if (MAX(widest->width, rows->count) > BOARD_SIDE_MAX)
        return error_at(err, widest->line->number, "the grid is larger than %dx%d", BOARD_SIDE_MAX,
                        BOARD_SIDE_MAX);
    return true;
}

static bool check_labels(const struct rows *rows, int *step, struct error *err)
{
    const int first = rows->items[0].line->label;

    *step = 0;
    for (int i = 1; i < rows->count; i++)
        if ((rows->items[i].line->label < 0) != (first < 0))
            return error_at(err, rows->items[first < 0 ? i : 0].line->number,
                            "a digit is not a square, and not every row has a number");
    if (rows->count < 2 || first < 0)
        return true;
    *step = rows->items[1].line->label < first ? -1 : 1;
    for (int i = 1; i < rows->count; i++) {
        const struct board_grid_line *line = rows->items[i].line;
        if (line->label % 10 != (first + i * *step) % 10)
            return error_at(err, line->number, "row %d is out of order", line->label);
    }
    return true;
}

static bool mixes_stars(const struct rows *rows)
{
    bool has_star = false, has_other_x = false;

    for (int i = 0; i < rows->count; i++) {
        has_star |= rows->items[i].line->has_star;
        has_other_x |= rows->items[i].line->has_other_x;
    }
    return has_star && has_other_x;
}

bool board_grid_parse(struct board_grid *grid, const struct board_grid_block *block,
                      struct error *err)
{
    struct rows rows;

    for (int i = 0; i < block->count; i++)
        if (block->lines[i].kind == GRID_DAMAGED_ROW)
            return error_at(err, block->lines[i].number, "'%s' is not a square: x, o or .",
                            block->lines[i].stray);
    find_rows(&rows, block);
    if (rows.count == 0)
        return error_at(err, block->lines[0].number, "the grid has rules but no rows");
    drop_drawing(&rows);
    if (!read_squares(&rows, block, err) || !check_widths(&rows, err))
        return false;

    *grid = (struct board_grid){.width = rows.items[0].width,
                                .height = rows.count,
                                .skips_i = block->skips_i,
                                .is_numeric = block->is_numeric,
                                .mixes_stars = mixes_stars(&rows)};
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->width; column++) {
            const char glyph = rows.items[row].squares[column];
            if (is_stone(glyph))
                squares_add(&grid->stones[glyph == 'x' ? SIDE_X : SIDE_O], square_at(row, column));
        }
    }
    return check_labels(&rows, &grid->label_step, err);
}
