#include "maze/drawn/drawing.h"

#include <stdlib.h>

bool maze_add_drawing(struct maze *maze, struct error *err)
{
    maze->drawing = calloc(1, sizeof *maze->drawing);
    return maze->drawing != NULL || error_no_memory(err);
}

void maze_drawing_free(struct maze_drawing *drawing)
{
    if (drawing == NULL)
        return;
    maze_sheet_free(&drawing->sheet);
    free(drawing->own_lines);
    output_free(&drawing->own_text);
    free(drawing);
}

size_t maze_place_of(const struct maze *maze, struct maze_point point)
{
    const struct maze_point pitch = maze->drawing->pitch;

    if (!maze_is_thin(maze->drawing))
        return maze_at(&maze->grid, point.row, point.col);
    return maze_cell_at(&maze->grid, (MAX(point.row, 1) - 1) / pitch.row,
                        (MAX(point.col, 1) - 1) / pitch.col);
}

struct maze_point maze_middle_of(const struct maze_drawing *drawing, struct maze_point square)
{
    const struct maze_point pitch = drawing->pitch;

    if (!maze_is_thin(drawing))
        return square;
    return (struct maze_point){square.row / 2 * pitch.row + square.row % 2 * MAX(pitch.row / 2, 1),
                               square.col / 2 * pitch.col + square.col % 2 * (pitch.col / 2)};
}

uint8_t maze_symbol_of_place(const struct maze *maze, size_t at)
{
    return maze_symbol(maze->drawing,
                       maze_middle_of(maze->drawing, maze_point_of(&maze->grid, at)));
}

bool maze_find_symbol(const struct maze_drawing *drawing, uint8_t symbol, struct maze_point *point)
{
    for (; point->row < drawing->area.rows; point->row++, point->col = 0) {
        const struct maze_row row =
            maze_row_within(&drawing->sheet, drawing->area, drawing->area.top + point->row);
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

bool maze_is_our_mark(const struct maze_drawing *drawing, const struct maze_hints *hints,
                      unsigned symbol)
{
    return maze_glyph_in(drawing->sheet.codes[symbol], "oｏ*＊") ||
           (hints->mark != NULL &&
            maze_symbol_named(&drawing->sheet, span_of(hints->mark)) == (int)symbol);
}

bool maze_is_in_a_cell(const struct maze_drawing *drawing, struct maze_point point)
{
    const struct maze_point pitch = drawing->pitch;

    return !maze_is_thin(drawing) ||
           (point.col % pitch.col != 0 &&
            (pitch.row == 1 ? point.row > 0 : point.row % pitch.row != 0));
}

int maze_symbol_looks(const struct maze_drawing *drawing, unsigned symbol)
{
    const uint32_t code = drawing->sheet.codes[symbol];
    return code != 0 ? maze_glyph_weight(code) : maze_name_weight(drawing->sheet.names[symbol]);
}
