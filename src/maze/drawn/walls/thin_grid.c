#include "maze/drawn/walls/thin.h"

enum { FITS_CELL = 1, FITS_FLAT = 2, FITS_UPRIGHT = 4 };
enum { CELLS_PER_WORD = MAZE_SQUARES_PER_WORD / 2 };

/* A line that crosses a gap, the wrong way for a wall there, is a path. */
static unsigned closes(const struct maze_drawing *drawing, unsigned symbol)
{
    const uint32_t code = drawing->sheet.codes[symbol];
    const enum maze_stroke stroke = maze_glyph_stroke(code);

    if (drawing->roles[symbol] != MAZE_IS_WALL)
        return 0;
    if (stroke == MAZE_ACROSS || stroke == MAZE_UPRIGHT)
        return stroke == MAZE_ACROSS ? FITS_FLAT : FITS_UPRIGHT;
    if (stroke == MAZE_NO_STROKE && maze_glyph_weight(code) == MAZE_LOOKS_SOLID)
        return FITS_CELL | FITS_FLAT | FITS_UPRIGHT;
    if (symbol == maze_symbol(drawing, (struct maze_point){0}) && stroke == MAZE_NO_STROKE)
        return 0; /* A post. */
    return FITS_FLAT | FITS_UPRIGHT;
}

/* Opens every other square of a row of the grid, from `first` on, unless the symbol there closes
 * such a `place`. Those symbols begin at `x` in `line`. */
static void open_squares(struct maze *maze, struct maze_point first, struct maze_row line, size_t x,
                         const uint8_t closing[MAZE_SYMBOLS], unsigned place)
{
    const size_t pitch = maze->drawing->pitch.col, cols = maze->grid.cols;
    uint64_t *words = &maze->grid.words[maze_at(&maze->grid, first.row, 0) / MAZE_SQUARES_PER_WORD];

    for (size_t col = first.col; col < cols; words++) {
        const size_t end = MIN(col - first.col + MAZE_SQUARES_PER_WORD, cols);
        uint64_t word = 0;

        if (end == col - first.col + MAZE_SQUARES_PER_WORD &&
            x + pitch * (CELLS_PER_WORD - 1) < line.len) {
#pragma GCC unroll 16
            for (size_t i = 0; i < CELLS_PER_WORD; i++, x += pitch)
                word |= (uint64_t)closing[line.symbols[x]] << 4 * i;
            word = (~word >> __builtin_ctz(place) & 0x1111111111111111) << 2 * first.col;
            col += MAZE_SQUARES_PER_WORD;
        }
        for (; col < end; col += 2, x += pitch)
            word |= (uint64_t)((closing[x < line.len ? line.symbols[x] : ' '] & place) == 0)
                    << col % MAZE_SQUARES_PER_WORD * 2;
        *words |= word;
    }
}

/* An underscore anywhere in a cell is the wall below it. */
static void close_underscores(struct maze *maze, size_t row, struct maze_row line)
{
    const size_t pitch = maze->drawing->pitch.col;

    for (size_t x = 0; x < line.len && x / pitch * 2 + 1 < maze->grid.cols; x++)
        if (line.symbols[x] == '_' && x % pitch != 0)
            maze_set(&maze->grid, maze_at(&maze->grid, row, x / pitch * 2 + 1), MAZE_WALL);
}

bool maze_build_thin(struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    const struct maze_area area = drawing->area;
    const struct maze_point pitch = drawing->pitch;
    uint8_t closing[MAZE_SYMBOLS];

    if (!maze_grid_init(&maze->grid, (area.rows - 1) / pitch.row * 2 + 1,
                        (area.cols - 1) / pitch.col * 2 + 1, 2, err))
        return false;
    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        closing[symbol] = (uint8_t)closes(drawing, symbol);
    for (size_t row = 0; row < maze->grid.rows; row++) {
        const size_t y = maze_middle_of(drawing, (struct maze_point){row, 0}).row;
        const struct maze_row line = maze_row_within(&drawing->sheet, area, area.top + y);

        open_squares(maze, (struct maze_point){row, 1}, line, pitch.col / 2, closing,
                     row % 2 == 0 ? FITS_FLAT : FITS_CELL);
        if (row % 2 == 1)
            open_squares(maze, (struct maze_point){row, 0}, line, 0, closing, FITS_UPRIGHT);
        else if (drawing->layout == MAZE_UNDERSCORE && pitch.col > 2)
            close_underscores(maze, row, line);
    }
    return true;
}
