/* A code for the walls of each cell, a row of cells to a line. */
#include "maze/formats/cells/codes.h"

#include "maze/formats/format.h"
#include "maze/formats/surroundings.h"

enum {
    HEADER_LINES_MAX = 16,
    HEADER_ROWS_MAX = 4,
    SAMPLE_ROWS = 16,
    SAMPLE_CODES = 512,
    CODE_RARITY = 16, /* A code of two bits is common if it is more than one in so many. */
    NO_CODE = -1,
    ALL_BITS = 15
};

static bool is_separator(char c)
{
    return (uint8_t)c <= ' ' || (!ascii_is_digit(c) && span_has(span_of(",;|[]{}()\"'"), c));
}

static bool next_field(struct span *rest, struct span *field)
{
    while (rest->len > 0 && is_separator(rest->text[0]))
        *rest = span_after(*rest, 1);
    *field = (struct span){rest->text, 0};
    while (field->len < rest->len && !is_separator(rest->text[field->len]))
        field->len++;
    *rest = span_after(*rest, field->len);
    return field->len > 0;
}

static int code_of(struct span field)
{
    const bool is_hex = span_starts_with(field, "0x") || field.len == 1;
    const int base = is_hex ? 16 : field.len == MAZE_SIDES ? 2 : 10;
    int code = 0;

    for (size_t i = is_hex && field.len > 1 ? 2 : 0; i < field.len; i++) {
        const int digit = ascii_hex_value(field.text[i]);

        code = code * base + digit;
        if (digit < 0 || digit >= base || code > ALL_BITS)
            return NO_CODE;
    }
    return code;
}

size_t maze_read_codes(struct span line, uint8_t *codes, size_t room)
{
    struct span word, field;
    struct span rest = line;
    size_t count = 0;

    if (!next_field(&rest, &word))
        return 0;
    if (!next_field(&rest, &field)) {
        for (; count < word.len; count++) {
            const int code = ascii_hex_value(word.text[count]);

            if (code < 0)
                return 0;
            if (count < room)
                codes[count] = (uint8_t)code;
        }
        return count;
    }
    for (; next_field(&line, &field); count++) {
        const int code = code_of(field);

        if (code == NO_CODE)
            return 0;
        if (count < room)
            codes[count] = (uint8_t)code;
    }
    return count;
}

static bool is_asked_for(const struct maze_hints *hints)
{
    return hints->format == &maze_format_codes;
}

/* Within a few rows, codes use all four bits, or often just the one or the other of two. That
 * spares a drawing in digits a closer look. */
static bool may_be_codes(const struct span *lines, size_t count, const struct maze_hints *hints)
{
    size_t uses[ALL_BITS + 1] = {0}, all = 0;
    unsigned bits = 0;

    if (is_asked_for(hints))
        return true;
    if (maze_hints_name_symbols(hints))
        return false;
    for (size_t i = 0; i < MIN(count, HEADER_LINES_MAX + SAMPLE_ROWS); i++) {
        uint8_t codes[SAMPLE_CODES];
        const struct span start = {lines[i].text, MIN(lines[i].len, SAMPLE_CODES)};

        for (size_t left = maze_read_codes(start, codes, SAMPLE_CODES); left > 0; left--) {
            bits |= codes[left - 1];
            uses[codes[left - 1]]++;
            all++;
        }
    }
    return bits == ALL_BITS || MIN(uses[1], uses[2]) * CODE_RARITY > all;
}

bool maze_cells_from_lines(struct maze_cells *cells, const struct span *lines, size_t count,
                           const struct maze_hints *hints, struct error *err)
{
    const size_t cols = may_be_codes(lines, count, hints) ? maze_read_codes(lines[0], NULL, 0) : 0;
    size_t rows = 0;

    *cells = (struct maze_cells){0};
    if (cols == 0)
        return true;
    if (!maze_cells_init(cells, count, cols, err))
        return false;
    while (rows < count && maze_read_codes(lines[rows], maze_code_at(cells, rows, 0), cols) == cols)
        rows++;

    const bool ok = rows < count || maze_widen_two_bit_codes(cells, err);
    const bool are_codes = cells->polarity != MAZE_BITS_UNKNOWN || is_asked_for(hints) ||
                           (rows == count && count >= 2 && maze_are_wall_codes(cells));
    if (!ok || rows < count || !are_codes)
        maze_cells_free(cells);
    return ok;
}

/* Of the runs of equally long rows that begin near the top, the one with the most cells. */
static struct maze_body find_rows(const struct maze_page *page)
{
    struct maze_body best = {page->next, 0};
    size_t most = 0;

    for (size_t first = page->next, end; first < MIN(page->end, page->next + HEADER_LINES_MAX);
         first = end) {
        const size_t cols = maze_read_codes(page->lines[first], NULL, 0);

        for (end = first + 1; cols > 0 && end < page->end; end++)
            if (maze_read_codes(page->lines[end], NULL, 0) != cols)
                break;
        if (cols * (end - first) > most) {
            most = cols * (end - first);
            best = (struct maze_body){first, end - first};
        }
    }
    return best;
}

/* A line that touches the rows and begins as they do is one of them, damaged. */
static bool check_neighbour(const struct maze_page *page, size_t index, struct span row,
                            const struct maze_cells *cells, struct error *err)
{
    const struct span line = page->lines[index];
    const size_t count = maze_read_codes(line, NULL, 0);
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];

    if (count == 0 ? line.len != row.len || !maze_resembles_rows(line, &row, 1)
                   : maze_header_numbers(line, numbers) > 0)
        return true;
    if (count == 0)
        return error_at(err, maze_page_line_number(page, index),
                        "this row has something that is no code for walls");
    return error_at(err, maze_page_line_number(page, index),
                    "this row has %zu codes for walls, but the others have %zu", count,
                    cells->cols);
}

/* Hexadecimal digits come from 42's A-Maze-ing, whose ends are x,y from 0. */
static struct maze_stated_ends ends_of(const struct maze_header *header, bool is_hexadecimal)
{
    struct maze_stated_ends ends = maze_header_ends(header);

    if (is_hexadecimal && (ends.is_named || header->size_line == 0)) {
        ends.is_named = ends.counts_from_zero = true;
        ends.axes = ends.axes == MAZE_ANY_AXES ? MAZE_X_FIRST : ends.axes;
    }
    return ends;
}

static bool read_maze(struct maze_page *page, struct maze_body body, const struct maze_cells *cells,
                      struct maze_hints hints, struct maze *maze, struct error *err)
{
    const size_t after = body.first + body.count;
    const struct span row = span_trim(page->lines[body.first]);
    const bool is_hexadecimal = row.len == cells->cols && cells->polarity == MAZE_BITS_UNKNOWN;
    struct maze_header header;

    if ((body.first > page->next && !check_neighbour(page, body.first - 1, row, cells, err)) ||
        (after < page->end && !check_neighbour(page, after, row, cells, err))) {
        maze_page_take(page, maze, page->end);
        return false;
    }
    /* The ends of a hexadecimal maze follow it, and are worth waiting for. */
    if ((is_hexadecimal && after == page->end && !maze_page_peek(page, err)) ||
        !maze_take_with_surroundings(page, maze, body, &header, err))
        return false;

    const struct maze_stated_ends ends = ends_of(&header, is_hexadecimal);
    hints.stated = &ends;
    maze->form = "codes";
    return maze_from_cells(maze, cells, &hints, err) && maze_check_size(&header, maze, err);
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    struct maze_cells cells;

    if (!may_be_codes(page->lines + page->next, page->end - page->next, hints))
        return MAZE_READ_END;

    const struct maze_body body = find_rows(page);
    /* A few lines of numbers above longer text are its header, even if they agree by chance. */
    if (body.count == 0 ||
        (body.count <= HEADER_ROWS_MAX && body.count * 2 < page->end - page->next &&
         !is_asked_for(hints) && maze_header_numbers(page->lines[body.first], numbers) > 1))
        return MAZE_READ_END;
    if (!maze_cells_from_lines(&cells, page->lines + body.first, body.count, hints, err))
        return MAZE_READ_FAULT;
    if (cells.codes == NULL)
        return MAZE_READ_END;
    cells.has_line_for_row = true;

    const bool ok = read_maze(page, body, &cells, *hints, maze, err);
    maze_cells_free(&cells);
    return ok ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

const struct maze_format maze_format_codes = {.name = "codes", .read_lines = read_lines};
