/* Grids whose squares are separated cells: from a spreadsheet, or a list that a program printed.
 * Each row is rewritten as a typed one, "x . o", and read like any other. */
#include "base/grid_text.h"
#include "base/number.h"
#include "base/utf8.h"
#include "board/formats/cells.h"
#include "board/formats/grid/grid.h"

enum {
    CELLS_MIN = 3,                  /* Fewer are more likely a typed row or a title. */
    CELLS_MAX = BOARD_SIDE_MAX + 2, /* With a label at each end. */
    CELL_BYTES_MAX = 8,
};

struct cell_row {
    char cells[CELLS_MAX][CELL_BYTES_MAX];
    int count;
    size_t line;
};

struct table {
    struct cell_row rows[BOARD_SIDE_MAX + 2];
    int count;
    int lines_spanned;
    bool has_row_labels; /* As the empty first cell of a header says. */
    bool skips_i;
    size_t line; /* Of the row being split. */
};

static struct span unquoted(struct span cell)
{
    cell = span_trim(cell);
    if (cell.len >= 2 && span_has(span_of("'\""), cell.text[0]) &&
        cell.text[cell.len - 1] == cell.text[0])
        return span_trim((struct span){cell.text + 1, cell.len - 2});
    return cell;
}

/* False if the cell is more than one character and no number or word for a square. */
static bool add_cell(struct cell_row *row, struct span cell)
{
    static const char *const words[][2] = {
        {"none", ""},   {"null", ""}, {"nan", ""}, {"empty", ""},   {"black", "x"},
        {"white", "o"}, {"red", "x"}, {"r", "x"},  {"yellow", "o"}, {"y", "o"},
    };
    uint32_t code;
    int64_t number;

    cell = unquoted(cell);
    for (size_t i = 0; i < COUNT(words); i++)
        if (span_is_any_case(cell, words[i][0]))
            cell = span_of(words[i][1]);
    if (cell.len > 1 && cell.text[cell.len - 1] == '.' && ascii_is_digit(cell.text[cell.len - 2]))
        cell.len--; /* As NumPy prints a float. */
    if (row->count == CELLS_MAX || cell.len >= CELL_BYTES_MAX || span_has(cell, '\0') ||
        (cell.len > 0 && utf8_decode(cell.text, cell.len, &code) < cell.len &&
         !number_parse_int(cell, &number)))
        return false;
    memcpy(row->cells[row->count], cell.text, cell.len);
    row->cells[row->count++][cell.len] = '\0';
    return true;
}

static bool add_row(struct table *table, struct cell_row *row)
{
    if (row->count < CELLS_MIN || (size_t)table->count == COUNT(table->rows))
        return false;
    row->line = table->line;
    table->rows[table->count++] = *row;
    row->count = 0;
    return true;
}

static bool split_at(struct table *table, struct span line, char separator)
{
    struct cell_row row;
    struct span cell;

    row.count = 0;
    for (bool more = true; more;) {
        more = span_split(line, separator, &cell, &line);
        if (!add_cell(&row, cell))
            return false;
    }
    return add_row(table, &row);
}

static bool split_at_commas(struct table *table, struct span line)
{
    return split_at(table, line, ',');
}

static bool split_at_semicolons(struct table *table, struct span line)
{
    return split_at(table, line, ';');
}

static bool split_at_tabs(struct table *table, struct span line)
{
    return split_at(table, line, '\t');
}

static size_t item_size(struct span text)
{
    const bool is_quoted = text.text[0] == '\'' || text.text[0] == '"';
    const struct span ends = is_quoted ? (struct span){text.text, 1} : span_of(" \t,[])");
    size_t len = 1;

    while (len < text.len && !span_has(ends, text.text[len]))
        len++;
    return MIN(len + is_quoted, text.len);
}

/* "['X', ' ', 'O']" or "[1 0 2]"; one row, or all of them within further brackets. */
static bool split_list(struct table *table, struct span line)
{
    const int before = table->count;
    struct cell_row row;

    row.count = 0;
    line = span_trim(line);
    if (span_starts_with(line, "array("))
        line = span_after(line, strlen("array("));
    if (!span_starts_with(line, "["))
        return false;
    while (line.len > 0) {
        const bool is_item = !span_has(span_of(" \t,[]);"), line.text[0]);
        const struct span item = {line.text, is_item ? item_size(line) : 1};

        if (is_item ? !add_cell(&row, item)
                    : line.text[0] == ']' && row.count > 0 && !add_row(table, &row))
            return false;
        line = span_after(line, item.len);
    }
    return row.count == 0 && table->count > before;
}

static bool is_rule(struct span line)
{
    size_t dashes = 0;

    while (dashes < line.len && line.text[dashes] == '-')
        dashes++;
    return (dashes > 0 && dashes == line.len) || grid_text_is_border(line);
}

/* "| X || O ||   |", where each square has bars of its own. Rules may part the rows. */
static bool split_boxes(struct table *table, struct span line)
{
    struct cell_row row;
    struct span cell;

    row.count = 0;
    line = span_trim(line);
    if (is_rule(line))
        return true;
    while (line.len > 0)
        if (line.text[0] != '|' || !span_split(span_after(line, 1), '|', &cell, &line) ||
            cell.len == 0 || !add_cell(&row, cell))
            return false;
    return add_row(table, &row);
}

static bool is_numeric_square(const char *cell)
{
    const struct span text = span_of(cell);
    return span_is(text, "0") || span_is(text, "1") || span_is(text, "2") || span_is(text, "-1");
}

/* "1 0 2". Any other row with spaces is a typed one. */
static bool split_numbers(struct table *table, struct span line)
{
    struct cell_row row;
    struct span cell;

    row.count = 0;
    while (span_next_word(&line, &cell))
        if (!add_cell(&row, cell) || !is_numeric_square(row.cells[row.count - 1]))
            return false;
    return add_row(table, &row);
}

/* Whether the squares are all numbers, from row `first` on. */
static bool is_numeric(const struct table *table, int first)
{
    bool any = false;

    for (int i = first; i < table->count; i++) {
        for (int column = table->has_row_labels; column < table->rows[i].count; column++) {
            const char *cell = table->rows[i].cells[column];

            if (*cell != '\0' && !is_numeric_square(cell))
                return false;
            any |= *cell != '\0';
        }
    }
    return any;
}

/* "0,1,2" is a header above letters, but a row among numbers unless it is one row too many. */
static void drop_header(struct table *table, struct span first_line)
{
    const struct grid_text_labels labels = grid_text_column_labels(first_line);
    const bool has_corner = table->rows[0].cells[0][0] == '\0';

    if (labels.count < CELLS_MIN || labels.count + 2 < (size_t)table->rows[0].count ||
        (!has_corner && is_numeric(table, 0) && table->count != table->rows[0].count + 1))
        return;
    table->has_row_labels = has_corner;
    table->skips_i = labels.skips_i;
    memmove(table->rows, table->rows + 1, (size_t)--table->count * sizeof table->rows[0]);
}

static bool gather(struct table *table, struct board_lookahead *lines,
                   bool (*split)(struct table *table, struct span line))
{
    struct span line;

    table->count = table->lines_spanned = 0;
    table->has_row_labels = table->skips_i = false;
    while (board_lookahead_peek(lines, table->lines_spanned, &line)) {
        const int whole_rows = table->count;

        table->line = board_lookahead_number(lines, table->lines_spanned);
        if (!split(table, line)) {
            table->count = whole_rows;
            break;
        }
        table->lines_spanned++;
    }
    if (table->count < 2 || !board_lookahead_peek(lines, 0, &line))
        return false;
    drop_header(table, line);
    return true;
}

/* Tabs may also just space out or indent a typed grid. That shows a symbol for every square. */
static bool tabs_end_cells(const struct table *table)
{
    int stones = 0, fullest = 0;

    for (int i = 0; i < table->count; i++) {
        int in_row = 0;

        if (table->rows[i].count != table->rows[0].count)
            return false;
        for (int column = 0; column < table->rows[i].count; column++) {
            struct span text = span_of(table->rows[i].cells[column]);
            enum cell cell;

            if (board_cell_scan(&text, &cell) && cell == CELL_EMPTY)
                return false;
            in_row += table->rows[i].cells[column][0] != '\0';
        }
        stones += in_row;
        fullest = MAX(fullest, in_row);
    }
    return stones > 0 &&
           (is_numeric(table, 0) || fullest < CELLS_MIN || stones < fullest * table->count);
}

static void rewrite_row(const struct table *table, const struct cell_row *row, bool numeric,
                        struct board_grid_line *line)
{
    char text[CELLS_MAX * CELL_BYTES_MAX + 1], *end = text;

    for (int column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];

        if (column == 0 && table->has_row_labels)
            cell = ascii_is_digit(*cell) ? cell : "";
        else if (*cell == '\0' || (numeric && *cell == '0'))
            cell = ".";
        else if (numeric)
            cell = *cell == '1' ? "x" : "o";
        end = stpcpy(end, cell);
        *end++ = ' ';
    }
    board_grid_line_read(line, (struct span){text, (size_t)(end - text)}, 0);
    line->number = row->line;
    if (line->kind != GRID_ROW)
        line->kind = GRID_DAMAGED_ROW;
}

bool board_grid_gather_table(struct board_grid_block *block, struct board_lookahead *lines)
{
    static bool (*const splitters[])(struct table *, struct span) = {
        split_list, split_at_commas, split_at_semicolons, split_boxes, split_at_tabs, split_numbers,
    };
    struct table table;
    size_t i = 0;

    while (i < COUNT(splitters) && !gather(&table, lines, splitters[i]))
        i++;
    if (i == COUNT(splitters) || (splitters[i] == split_at_tabs && !tabs_end_cells(&table)))
        return false;

    block->count = table.count;
    block->lines_spanned = table.lines_spanned;
    block->skips_i = table.skips_i;
    block->is_numeric = is_numeric(&table, 0);
    for (int row = 0; row < table.count; row++)
        rewrite_row(&table, &table.rows[row], block->is_numeric, &block->lines[row]);
    return true;
}
