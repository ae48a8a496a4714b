#include "maze/maze.h"

#include <stdarg.h>
#include <stdio.h>

void maze_free(struct maze *maze)
{
    maze_sheet_free(&maze->sheet);
    maze_grid_free(&maze->grid);
    maze_grid_free(&maze->trail);
    maze_places_free(&maze->ends.goals);
    maze_path_free(&maze->drawn);
}

void maze_doubt(struct maze *maze, const char *format, ...)
{
    size_t len = strlen(maze->doubts);
    va_list args;

    if (len + 3 >= sizeof maze->doubts)
        return;
    if (len > 0) {
        maze->doubts[len++] = ';';
        maze->doubts[len++] = ' ';
    }
    va_start(args, format);
    vsnprintf(maze->doubts + len, sizeof maze->doubts - len, format, args);
    va_end(args);
}

size_t maze_place_of(const struct maze *maze, struct maze_point point)
{
    if (!maze_is_thin(maze))
        return maze_at(&maze->grid, point.row, point.col);
    return maze_cell_at(&maze->grid, (MAX(point.row, 1) - 1) / maze->pitch.row,
                        (MAX(point.col, 1) - 1) / maze->pitch.col);
}

struct maze_point maze_middle_of(const struct maze *maze, struct maze_point square)
{
    const struct maze_point pitch = maze->pitch;

    if (!maze_is_thin(maze))
        return square;
    return (struct maze_point){square.row / 2 * pitch.row + square.row % 2 * MAX(pitch.row / 2, 1),
                               square.col / 2 * pitch.col + square.col % 2 * (pitch.col / 2)};
}

bool maze_find_symbol(const struct maze *maze, uint8_t symbol, struct maze_point *point)
{
    for (; point->row < maze->area.rows; point->row++, point->col = 0) {
        const struct maze_row row =
            maze_row_within(&maze->sheet, maze->area, maze->area.top + point->row);
        const uint8_t *found = point->col < row.len
                                   ? memchr(row.symbols + point->col, symbol, row.len - point->col)
                                   : NULL;
        if (found != NULL) {
            point->col = (size_t)(found - row.symbols);
            return true;
        }
    }
    return false;
}

size_t maze_line_of(const struct maze *maze, size_t at)
{
    if (maze->format == MAZE_PICTURE)
        return 0;
    return maze->line + maze->area.top + maze_middle_of(maze, maze_point_of(&maze->grid, at)).row;
}

bool maze_is_our_mark(const struct maze *maze, const struct maze_hints *hints, unsigned symbol)
{
    return maze_glyph_in(maze->sheet.codes[symbol], "oｏ*＊") ||
           (hints->mark != NULL &&
            maze_symbol_named(&maze->sheet, span_of(hints->mark)) == (int)symbol);
}
