/* A maze on one line: ROWS,COLS:START:GOAL:CODES. The ends are cells, counted row by row from 1.
 * Each code is a digit, with 1 for a way to the right and 2 for a way down. */
#include "base/number.h"
#include "maze/ends/stated.h"
#include "maze/formats/cells/cells.h"
#include "maze/formats/format.h"
#include "maze/formats/page.h"

struct record {
    uint64_t rows, cols, start, goal;
    struct span codes;
};

static bool next_number(struct span *rest, const char *separators, uint64_t *number)
{
    size_t len = 0;

    while (len < MIN(rest->len, NUMBER_DIGITS_MAX) && ascii_is_digit(rest->text[len]))
        len++;
    if (len == rest->len || !span_has(span_of(separators), rest->text[len]) ||
        !number_parse_uint((struct span){rest->text, len}, number))
        return false;
    *rest = span_after(*rest, len + 1);
    return *number > 0;
}

static bool parse(struct span line, struct record *record)
{
    if (!next_number(&line, ",:", &record->rows) || !next_number(&line, ":", &record->cols) ||
        !next_number(&line, ":", &record->start) || !next_number(&line, ":", &record->goal))
        return false;
    record->codes = span_trim(line);
    for (size_t i = 0; i < record->codes.len; i++)
        if (record->codes.text[i] < '0' || record->codes.text[i] > '3')
            return false;
    return record->codes.len >= 4;
}

static struct maze_pair position_of(const struct record *record, uint64_t number)
{
    return (struct maze_pair){(number - 1) / record->cols, (number - 1) % record->cols};
}

static bool read_maze(const struct record *record, struct maze_hints hints, struct maze *maze,
                      struct error *err)
{
    const struct maze_stated_ends ends = {
        {position_of(record, record->start), position_of(record, record->goal)},
        .count = 2,
        .has_start = true,
        .is_named = true,
        .counts_from_zero = true,
        .axes = MAZE_ROW_FIRST,
        .line = maze->line,
    };
    const size_t count = record->codes.len;
    struct maze_cells cells;

    if (count % record->cols != 0 || count / record->cols != record->rows)
        return error_set(err, "its %zu codes are not as many as its size promises", count);
    if (MAX(record->start, record->goal) > count)
        return error_set(err, "an end lies past the last of its %zu cells", count);
    if (!maze_cells_init(&cells, record->rows, record->cols, err))
        return false;
    for (size_t i = 0; i < count; i++)
        cells.codes[i] = (uint8_t)((record->codes.text[i] - '0') << MAZE_EAST);
    cells.polarity = MAZE_BITS_ARE_WAYS;
    maze_cells_mirror(&cells, MAZE_EAST);
    maze_cells_mirror(&cells, MAZE_SOUTH);
    hints.stated = &ends;

    const bool ok = maze_from_cells(maze, &cells, &hints, err);
    maze_cells_free(&cells);
    return ok;
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    struct record record;

    if (!parse(page->lines[page->next], &record))
        return MAZE_READ_END;
    maze->form = "codes";
    maze->line = maze_page_line_number(page, page->next);
    maze_page_take(page, maze, page->next + 1);
    return read_maze(&record, *hints, maze, err) ? MAZE_READ_MAZE : MAZE_READ_FAULT;
}

const struct maze_format maze_format_one_line = {.kind_of = &maze_format_codes,
                                                 .read_lines = read_lines};
