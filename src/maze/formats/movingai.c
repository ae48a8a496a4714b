#include "maze/formats/movingai.h"

#include "base/number.h"
#include "maze/drawn/parse.h"

static bool read_size(struct span line, const char *key, uint64_t *size)
{
    struct span word;

    return span_next_word(&line, &word) && span_is_any_case(word, key) &&
           number_parse_uint(span_trim(line), size);
}

bool maze_movingai_header(const struct span lines[MAZE_MOVINGAI_HEADER_LINES], uint64_t *rows,
                          uint64_t *cols)
{
    return span_is_any_case(span_trim(lines[3]), "map") &&
           span_starts_with(span_trim(lines[0]), "type") &&
           ((read_size(lines[1], "height", rows) && read_size(lines[2], "width", cols)) ||
            (read_size(lines[2], "height", rows) && read_size(lines[1], "width", cols)));
}

bool maze_parse_movingai(struct maze *maze, size_t rows, size_t cols,
                         const struct maze_hints *hints, struct error *err)
{
    maze->format = MAZE_MOVINGAI;
    if (!maze_sheet_from_lines(&maze->sheet, maze->lines, rows, (struct maze_cut){0}, err))
        return false;

    const struct maze_row *first = maze->sheet.rows;
    maze->area = (struct maze_area){0, 0, rows, cols};
    while (maze->area.left < first->len && first->symbols[maze->area.left] == ' ')
        maze->area.left++;
    for (size_t y = 0; y < rows; y++) {
        struct maze_row row = maze->sheet.rows[y];

        while (row.len > 0 && row.symbols[row.len - 1] == ' ')
            row.len--;
        if (row.len != maze->area.left + cols)
            return error_at(err, maze->line + y,
                            "the header promises %zu columns, but this row has %zu", cols,
                            row.len - MIN(row.len, maze->area.left));
    }
    maze_count_symbols(&maze->sheet, maze->area, maze->counts);
    if (hints->wall_count > 0)
        return maze_take_given_walls(maze, hints, err) && maze_complete(maze, hints, err);

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->counts[symbol] == 0)
            continue;
        if (maze_glyph_in(symbol, "@OTW"))
            maze->roles[symbol] = MAZE_IS_WALL;
        else if (!maze_glyph_in(symbol, ".GS:") && !maze_is_our_mark(maze, hints, symbol))
            maze_doubt(maze, "took '%.*s' for floor (--walls)",
                       SPAN_ARGS(maze->sheet.names[symbol]));
    }
    return maze_complete(maze, hints, err);
}
