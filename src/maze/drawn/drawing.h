#ifndef MAZE_DRAWN_DRAWING_H
#define MAZE_DRAWN_DRAWING_H

#include "base/output.h"
#include "maze/formats/hints.h"
#include "maze/text/sheet.h"

/* What the reader of a drawing works with: its symbols, and what each was taken for. */

enum maze_layout { MAZE_CHARS, MAZE_FIELDS, MAZE_POSTS, MAZE_BOX, MAZE_UNDERSCORE };

enum maze_role {
    MAZE_IS_FLOOR,
    MAZE_IS_WALL,
    MAZE_IS_WALL_OR_TRAIL, /* Only while reading. */
    MAZE_IS_END,
    MAZE_IS_TRAIL, /* A path that was drawn already. */
};

struct maze_drawing {
    enum maze_layout layout;
    const struct span *lines; /* One for each row of the sheet. */
    struct maze_sheet sheet;
    struct maze_area area;
    struct maze_point pitch; /* Where walls are thin, the distance from one to the next. */
    size_t counts[MAZE_SYMBOLS];
    enum maze_role roles[MAZE_SYMBOLS];
    bool has_cost[MAZE_SYMBOLS];
    uint8_t guessed_wall;   /* What the evidence chose, if no doubt says so; or 0. */
    uint8_t floor;          /* The symbol of plain floor. */
    bool has_legend;        /* The format says what each symbol is, and none marks an end. */
    bool follows_puzzle;    /* It is an answer, with the area and the symbols of its puzzle. */
    struct span *own_lines; /* If it owns `lines`, and perhaps their text. */
    struct output own_text;
};

/* Gives the maze an empty drawing. */
bool maze_add_drawing(struct maze *maze, struct error *err);
void maze_drawing_free(struct maze_drawing *drawing); /* Accepts NULL. */

static inline bool maze_is_thin(const struct maze_drawing *drawing)
{
    return drawing->pitch.col > 0;
}

/* Points count from the corner of the drawing's area. */
static inline uint8_t maze_symbol(const struct maze_drawing *drawing, struct maze_point point)
{
    return maze_symbol_at(&drawing->sheet, drawing->area.top + point.row,
                          drawing->area.left + point.col);
}

/* The square or the cell of the maze's grid that a symbol stands in, or borders on. */
size_t maze_place_of(const struct maze *maze, struct maze_point point);

/* The symbol in the middle of a square of the grid. */
struct maze_point maze_middle_of(const struct maze_drawing *drawing, struct maze_point square);

/* The symbol that stands for a place of the grid. */
uint8_t maze_symbol_of_place(const struct maze *maze, size_t at);

/* Moves `point` to the next `symbol` at or after it, in reading order. */
bool maze_find_symbol(const struct maze_drawing *drawing, uint8_t symbol, struct maze_point *point);

/* Where a symbol that the drawing has stands first. */
static inline struct maze_point maze_first_of(const struct maze_drawing *drawing, uint8_t symbol)
{
    struct maze_point point = {0};

    maze_find_symbol(drawing, symbol, &point);
    return point;
}

/* Whether a symbol stands within a cell, and not in a wall or a gap between two. */
bool maze_is_in_a_cell(const struct maze_drawing *drawing, struct maze_point point);

/* How much a symbol looks like a wall, from MAZE_LOOKS_EMPTY to MAZE_LOOKS_SOLID. */
int maze_symbol_looks(const struct maze_drawing *drawing, unsigned symbol);

/* Whether it is the first choice of maze-solve for a path. */
static inline bool maze_is_path_mark(const struct maze_drawing *drawing, unsigned symbol)
{
    return maze_glyph_in(drawing->sheet.codes[symbol], "oｏ");
}

/* Whether maze-solve draws paths with this symbol. */
bool maze_is_our_mark(const struct maze_drawing *drawing, const struct maze_hints *hints,
                      unsigned symbol);

#endif
