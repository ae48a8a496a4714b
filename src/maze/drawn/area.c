#include "maze/drawn/area.h"

#include "base/number.h"

enum { LABEL_COLUMNS_MAX = 120, LABEL_ROWS_MAX = 3, LABEL_DIGITS_MAX = 8 };

struct scan {
    const struct maze_sheet *sheet;
    const size_t *counts;
    bool drawing[MAZE_SYMBOLS]; /* Neither a blank nor, by its rarity, part of a label. */
};

static size_t bottom_of(struct maze_area area)
{
    return area.top + area.rows - 1;
}

static size_t right_of(struct maze_area area)
{
    return area.left + area.cols - 1;
}

static struct maze_area column_of(struct maze_area area, size_t x)
{
    return (struct maze_area){area.top, x, area.rows, 1};
}

static struct maze_area row_of(struct maze_area area, size_t y)
{
    return (struct maze_area){y, area.left, 1, area.cols};
}

struct maze_area maze_trim_area(const struct maze_sheet *sheet, struct maze_area area)
{
    size_t top = SIZE_MAX, bottom = 0, left = SIZE_MAX, right = 0;

    for (size_t y = area.top; y < area.top + area.rows; y++) {
        const struct maze_row row = maze_row_within(sheet, area, y);
        size_t from = 0, to = row.len;

        while (to > 0 && row.symbols[to - 1] == ' ')
            to--;
        if (to == 0)
            continue;
        while (row.symbols[from] == ' ')
            from++;
        top = MIN(top, y);
        bottom = y + 1;
        left = MIN(left, from);
        right = MAX(right, to);
    }
    if (bottom == 0)
        return (struct maze_area){area.top, area.left, 0, 0};
    return (struct maze_area){top, area.left + left, bottom - top, right - left};
}

struct coverage {
    size_t drawn, written; /* What is written takes in what is drawn. */
    size_t underscores;
};

static struct coverage coverage_of(const struct scan *scan, struct maze_area area)
{
    struct coverage coverage = {0};

    for (size_t y = area.top; y < area.top + area.rows; y++) {
        const struct maze_row row = maze_row_within(scan->sheet, area, y);

        for (size_t x = 0; x < row.len; x++) {
            coverage.drawn += scan->drawing[row.symbols[x]];
            coverage.written += row.symbols[x] != ' ';
            coverage.underscores += row.symbols[x] == '_';
        }
    }
    return coverage;
}

/* Three fifths of it are drawn. Underscores count double, since they may have gaps between them. */
static bool is_border(const struct scan *scan, struct maze_area side)
{
    const struct coverage coverage = coverage_of(scan, side);
    return (coverage.drawn + coverage.underscores) * 5 >= side.rows * side.cols * 3;
}

/* Whether little but labels stands in `margin`, whose innermost column is `beside` the border. */
static bool is_side_margin(const struct scan *scan, struct maze_area margin, size_t beside)
{
    size_t rows_drawn = 0;

    if (margin.cols == 0)
        return true;
    for (size_t y = margin.top; y < margin.top + margin.rows; y++)
        rows_drawn += coverage_of(scan, row_of(margin, y)).drawn > 0;

    const size_t touching = coverage_of(scan, column_of(margin, beside)).written;
    return touching == 0 ? rows_drawn * 2 <= margin.rows
                         : touching <= 2 && touching * 2 < margin.rows && rows_drawn <= 2;
}

/* It holds at most an arrow or a letter for each end. */
static bool is_pointer_row(const struct scan *scan, struct maze_area row)
{
    const struct coverage coverage = coverage_of(scan, row);
    return coverage.written <= 2 && coverage.written * 2 < row.cols &&
           coverage.drawn - coverage.underscores <= 1 && coverage.underscores == 0;
}

/* Finds four sides of border, with at most labels outside them. */
static bool find_box(const struct scan *scan, struct maze_area area, struct maze_area *box)
{
    if (area.rows < 2 || area.cols < 2)
        return false;

    const size_t reach = MIN(area.cols - 1, LABEL_COLUMNS_MAX);
    size_t left = 0, right = 0;
    while (left < reach && !is_border(scan, column_of(area, area.left + left)))
        left++;
    while (right < reach && !is_border(scan, column_of(area, right_of(area) - right)))
        right++;
    if (left == reach || right == reach || left + right + 2 > area.cols)
        return false;

    *box = (struct maze_area){area.top, area.left + left, area.rows, area.cols - left - right};
    if (!is_side_margin(scan, (struct maze_area){area.top, area.left, area.rows, left},
                        box->left - 1) ||
        !is_side_margin(scan, (struct maze_area){area.top, right_of(*box) + 1, area.rows, right},
                        right_of(*box) + 1))
        return false;

    for (size_t i = 0; i < LABEL_ROWS_MAX && box->rows > 2; i++) {
        if (is_pointer_row(scan, row_of(*box, box->top))) {
            box->top++;
            box->rows--;
        }
        if (box->rows > 2 && is_pointer_row(scan, row_of(*box, bottom_of(*box))))
            box->rows--;
    }
    return is_border(scan, row_of(*box, box->top)) &&
           is_border(scan, row_of(*box, bottom_of(*box)));
}

/* The number or letter that begins row `y`, and the column after it. */
static bool read_label(const struct maze_sheet *sheet, struct maze_area area, size_t y,
                       int64_t *label, size_t *end)
{
    const struct maze_row row = maze_row_within(sheet, area, y);
    size_t from = 0;

    while (from < row.len && row.symbols[from] == ' ')
        from++;
    if (from == row.len)
        return false;

    struct span text = sheet->names[row.symbols[from]];
    *end = from + 1;
    if (text.len == 1 && ascii_is_letter(text.text[0])) {
        *label = (uint8_t)text.text[0];
        return true;
    }
    if (sheet->cut.kind == MAZE_CUT_CHARS) {
        while (*end < row.len && ascii_is_digit((char)row.symbols[*end]))
            ++*end;
        text = (struct span){(const char *)row.symbols + from, *end - from};
    }
    if (*end < row.len && row.symbols[*end] == ':')
        ++*end;
    text.len -= text.len > 1 && text.text[text.len - 1] == ':';
    return text.len <= LABEL_DIGITS_MAX && number_parse_int(text, label);
}

/* Rows may count up or down. Where walls are thin, only the rows of cells have labels. */
static struct maze_area without_row_labels(const struct maze_sheet *sheet, struct maze_area area)
{
    int64_t label, last = 0, direction = 0;
    size_t labelled = 0, width = 0, end;

    for (size_t y = area.top; y < area.top + area.rows; y++) {
        if (!read_label(sheet, area, y, &label, &end))
            continue;
        if (labelled == 1)
            direction = label > last ? 1 : -1;
        if (labelled++ > 0 && label != last + direction)
            return area;
        last = label;
        width = MAX(width, end);
    }
    if (labelled < 3 || labelled * 2 + 1 < area.rows || width + 2 > area.cols ||
        (sheet->cut.kind == MAZE_CUT_FIELDS && labelled < area.rows))
        return area;
    return (struct maze_area){area.top, area.left + width, area.rows, area.cols - width};
}

static bool is_uniform(const struct maze_sheet *sheet, struct maze_area area)
{
    const uint8_t symbol = maze_symbol_at(sheet, area.top, area.left);

    for (size_t y = area.top; y < area.top + area.rows; y++)
        for (size_t x = area.left; x < area.left + area.cols; x++)
            if (maze_symbol_at(sheet, y, x) != symbol)
                return false;
    return symbol != ' ';
}

/* A frame, or the prefix of a comment, goes round a maze that has a border of its own. It is drawn
 * with a symbol that the maze does not use, or with lines that stand clear of it. */
static bool find_framed_box(const struct scan *scan, struct maze_area area, struct maze_area *box)
{
    const struct maze_sheet *sheet = scan->sheet;

    if (area.rows < 3 || area.cols < 5) /* No room for a maze and two sides of a frame. */
        return false;

    const struct maze_area middle = {area.top + 1, area.left, area.rows - 2, area.cols};
    const uint8_t symbol = maze_symbol_at(sheet, middle.top, area.left);
    if (!is_uniform(sheet, column_of(middle, area.left)))
        return false;

    struct maze_area inner = {area.top, area.left + 1, area.rows, area.cols - 1};
    const bool two_sides = is_uniform(sheet, column_of(middle, right_of(area))) &&
                           maze_symbol_at(sheet, middle.top, right_of(area)) == symbol;
    if (two_sides) {
        inner.cols--;
        if (is_uniform(sheet, row_of(inner, bottom_of(inner))))
            inner.rows--;
        if (is_uniform(sheet, row_of(inner, inner.top))) {
            inner.top++;
            inner.rows--;
        }
    } else if (is_uniform(sheet, column_of(area, inner.left)) &&
               maze_symbol_at(sheet, area.top, inner.left) == symbol) {
        inner.left++;
        inner.cols--;
    }

    const size_t uses = scan->counts[symbol];
    const bool padded = coverage_of(scan, column_of(inner, inner.left)).written == 0;
    const bool is_line = maze_glyph_stroke(sheet->codes[symbol]) == MAZE_UPRIGHT;
    const bool has_corners =
        two_sides && maze_symbol_at(sheet, bottom_of(area), area.left) != symbol;
    if (is_line ? !has_corners && (two_sides || uses > area.rows)
                : uses > 2 * (area.rows + area.cols))
        return false;
    if (!padded && (!is_line || uses > 2 * area.rows || scan->counts[' '] == 0))
        return false;

    inner = maze_trim_area(sheet, inner);
    if (!find_box(scan, inner, box) || box->rows != inner.rows || box->cols != inner.cols)
        return false;

    const uint8_t wall = maze_symbol_at(sheet, bottom_of(*box), box->left);
    if (wall == symbol)
        return is_line;
    return padded || maze_glyph_weight(sheet->codes[wall]) > 0;
}

/* With no border on a side, the spaces there are floor, if an eighth of the maze is spaces. */
static struct maze_area with_open_sides(const struct scan *scan, struct maze_area whole,
                                        struct maze_area area, bool *unsure)
{
    const struct maze_area drawn = area;
    const size_t squares = drawn.rows * drawn.cols;
    bool ragged = false;

    if (scan->sheet->cut.kind == MAZE_CUT_FIELDS ||
        (drawn.rows == whole.rows && drawn.cols == whole.cols) ||
        (squares - coverage_of(scan, drawn).written) * 8 < squares)
        return area;
    if (!is_border(scan, row_of(drawn, drawn.top))) {
        area.rows += area.top - whole.top;
        area.top = whole.top;
    }
    if (!is_border(scan, row_of(drawn, bottom_of(drawn))))
        area.rows = whole.top + whole.rows - area.top;
    if (!is_border(scan, column_of(drawn, drawn.left))) {
        area.cols += area.left - whole.left;
        area.left = whole.left;
    }
    if (!is_border(scan, column_of(drawn, right_of(drawn))))
        area.cols = whole.left + whole.cols - area.left;

    for (size_t y = area.top; y < area.top + area.rows; y++)
        ragged |= maze_row_within(scan->sheet, area, y).len < area.cols;
    *unsure = area.left < drawn.left || area.cols > drawn.cols + 1 ||
              (ragged && area.rows * area.cols > squares);
    return area;
}

struct maze_area maze_find_area(const struct maze_sheet *sheet, size_t counts[MAZE_SYMBOLS],
                                bool *unsure)
{
    struct scan scan = {sheet, counts, {false}};
    const struct maze_area all = {0, 0, sheet->count, sheet->width};
    const struct maze_area whole =
        sheet->cut.numeric || sheet->cut.labelled ? all : without_row_labels(sheet, all);
    const struct maze_area trimmed = maze_trim_area(sheet, whole);
    struct maze_area area;

    maze_count_symbols(sheet, all, counts);
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        const uint32_t code = sheet->codes[symbol];
        unsigned direction;

        if (counts[symbol] == 0 || symbol == ' ')
            continue;
        /* A letter, digit or arrow of the maze itself stands thrice in two rows, or more. */
        scan.drawing[symbol] = counts[symbol] * 2 >= sheet->count * 3 ||
                               !(maze_glyph_is_letter(code) || maze_glyph_is_digit(code) ||
                                 maze_glyph_is_arrow(code, &direction));
    }
    *unsure = false;
    if (trimmed.rows == 0)
        return whole;
    if (!find_framed_box(&scan, trimmed, &area) && !find_box(&scan, trimmed, &area))
        area = with_open_sides(&scan, whole, trimmed, unsure);
    if (area.rows != all.rows || area.cols != all.cols)
        maze_count_symbols(sheet, area, counts);
    return area;
}
