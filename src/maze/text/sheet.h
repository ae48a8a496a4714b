#ifndef MAZE_TEXT_SHEET_H
#define MAZE_TEXT_SHEET_H

#include "maze/grid.h"
#include "maze/text/cut.h"

/* The rows of a maze with one byte, a symbol, for each square, whatever it was written with. An
 * ASCII character is its own symbol, and every blank is ' '. Other characters, and longer fields,
 * are numbered from 128. */

enum { MAZE_SYMBOLS = 256, MAZE_NO_SYMBOL = -1, MAZE_FIRST_NUMBERED = 128 };

struct maze_row {
    const uint8_t *symbols;
    size_t len;
};

struct maze_sheet {
    struct maze_row *rows;
    size_t count, width;
    struct maze_cut cut;
    uint8_t *storage; /* NULL if the rows are the text itself. */

    /* What lets a square be found in its line without cutting all that comes before it. */
    unsigned field_bytes; /* Every field and its separator have this many; or 0. */
    bool is_one_to_one;   /* Every code point is a square. */

    struct span names[MAZE_SYMBOLS];
    uint32_t codes[MAZE_SYMBOLS];  /* 0 for a name of several characters. */
    uint8_t same_as[MAZE_SYMBOLS]; /* The symbol that has taken its place; or 0. */
    bool has_unnamed_numbers;      /* See MAZE_OTHER_NUMBER. */
    unsigned named;                /* The next number to give. */
};

struct maze_area {
    size_t top, left, rows, cols;
};

/* With no rows yet, but room for them. Free it even after a failure. */
bool maze_sheet_begin(struct maze_sheet *sheet, size_t rows, struct error *err);

void maze_sheet_free(struct maze_sheet *sheet);

static inline bool maze_is_printable(char c)
{
    return (uint8_t)(c - ' ') < 0x7F - ' ';
}

/* What a row lacks is blank. */
static inline uint8_t maze_symbol_at(const struct maze_sheet *sheet, size_t y, size_t x)
{
    return x < sheet->rows[y].len ? sheet->rows[y].symbols[x] : ' ';
}

/* The part of row `y` of the sheet that lies in the columns of `area`. */
static inline struct maze_row maze_row_within(const struct maze_sheet *sheet, struct maze_area area,
                                              size_t y)
{
    const struct maze_row row = sheet->rows[y];
    const size_t skipped = MIN(area.left, row.len);

    return (struct maze_row){row.symbols + skipped, MIN(row.len - skipped, area.cols)};
}

/* The symbol that `name` would have, or MAZE_NO_SYMBOL. */
int maze_symbol_named(const struct maze_sheet *sheet, struct span name);

/* Numbers a symbol that is new. Returns MAZE_NO_SYMBOL if there are too many. */
int maze_add_symbol(struct maze_sheet *sheet, struct span name);

/* Counts the symbols that are written in `area`. */
void maze_count_symbols(const struct maze_sheet *sheet, struct maze_area area,
                        size_t counts[MAZE_SYMBOLS]);

/* Makes a grid of `area`, with a wall for each symbol that is `closed`. `counts` are its own. */
bool maze_grid_from_sheet(struct maze_grid *grid, const struct maze_sheet *sheet,
                          struct maze_area area, const size_t counts[MAZE_SYMBOLS],
                          const bool closed[MAZE_SYMBOLS], struct error *err);

#endif
