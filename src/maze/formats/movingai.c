/* The maps of the Moving AI Lab's pathfinding benchmarks. */
#include <inttypes.h>

#include "base/number.h"
#include "maze/drawn/parse.h"
#include "maze/drawn/terrain.h"
#include "maze/drawn/walls/walls.h"
#include "maze/formats/format.h"
#include "maze/formats/page.h"
#include "maze/text/translate.h"

enum { HEADER_LINES = 4, TITLE_LINES_MAX = 16 };

static bool read_size(struct span line, const char *key, uint64_t *size)
{
    struct span word;

    return span_next_word(&line, &word) && span_is_any_case(word, key) &&
           number_parse_uint(span_trim(line), size);
}

static bool read_header(const struct span lines[HEADER_LINES], uint64_t *rows, uint64_t *cols)
{
    return span_is_any_case(span_trim(lines[3]), "map") &&
           span_starts_with(span_trim(lines[0]), "type") &&
           ((read_size(lines[1], "height", rows) && read_size(lines[2], "width", cols)) ||
            (read_size(lines[2], "height", rows) && read_size(lines[1], "width", cols)));
}

static bool read_map(struct maze *maze, size_t rows, size_t cols, const struct maze_hints *hints,
                     struct error *err)
{
    maze->form = "movingai";
    maze->in_place = maze->drawing->has_legend = true;
    if (!maze_sheet_from_lines(&maze->drawing->sheet, maze->drawing->lines, rows,
                               (struct maze_cut){0}, err))
        return false;

    const struct maze_row *first = maze->drawing->sheet.rows;
    maze->drawing->area = (struct maze_area){0, 0, rows, cols};
    while (maze->drawing->area.left < first->len && first->symbols[maze->drawing->area.left] == ' ')
        maze->drawing->area.left++;
    for (size_t y = 0; y < rows; y++) {
        struct maze_row row = maze->drawing->sheet.rows[y];

        while (row.len > 0 && row.symbols[row.len - 1] == ' ')
            row.len--;
        if (row.len != maze->drawing->area.left + cols)
            return error_at(err, maze->line + y,
                            "the header promises %zu columns, but this row has %zu", cols,
                            row.len - MIN(row.len, maze->drawing->area.left));
    }
    maze_count_symbols(&maze->drawing->sheet, maze->drawing->area, maze->drawing->counts);
    maze_find_costly_symbols(maze, hints);
    if (hints->wall_count > 0)
        return maze_take_given_walls(maze, hints, err) && maze_complete(maze, hints, err);

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->counts[symbol] == 0 || maze->drawing->has_cost[symbol])
            continue;
        if (maze_glyph_in(symbol, "@OTW"))
            maze->drawing->roles[symbol] = MAZE_IS_WALL;
        else if (!maze_glyph_in(symbol, ".GS:") && !maze_is_our_mark(maze->drawing, hints, symbol))
            maze_doubt(maze, "took '%.*s' for floor (--walls)",
                       SPAN_ARGS(maze->drawing->sheet.names[symbol]));
    }
    return maze_complete(maze, hints, err);
}

static bool read_rows(struct maze_page *page, size_t first, uint64_t rows, uint64_t cols,
                      struct maze *maze, struct error *err)
{
    const size_t present = page->end - first, next = first + MIN(rows, present);
    const bool has_more = next < page->end && span_trim(page->lines[next]).len > 0 &&
                          page->lines[next].len == page->lines[next - 1].len;

    maze_page_take(page, maze, has_more ? page->end : next);
    maze->line = maze_page_line_number(page, first);
    if (!maze_size_allowed(rows, cols, err))
        return false;
    if (rows == 0 || cols == 0)
        return error_set(err, "the map has no squares");
    if (rows > present || has_more)
        return error_at(err, maze->line + MAX(present, 1) - 1,
                        "the header promises %" PRIu64 " rows, but the map has %zu", rows, present);
    if (!maze_add_drawing(maze, err))
        return false;
    maze->drawing->lines = page->lines + first;
    return true;
}

static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    uint64_t rows, cols;

    for (size_t at = page->next;
         at + HEADER_LINES <= page->end && at < page->next + TITLE_LINES_MAX; at++)
        if (read_header(page->lines + at, &rows, &cols))
            return read_rows(page, at + HEADER_LINES, rows, cols, maze, err) &&
                           read_map(maze, rows, cols, hints, err)
                       ? MAZE_READ_MAZE
                       : MAZE_READ_FAULT;
    return MAZE_READ_END;
}

const struct maze_format maze_format_movingai = {.name = "movingai", .read_lines = read_lines};
