#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "maze/drawn/sheet.h"
#include "maze/path.h"

/* A maze as it was read: the text, how it was understood, and the grid to search. */

enum maze_format {
    MAZE_CHARS,
    MAZE_FIELDS,
    MAZE_POSTS,
    MAZE_BOX,
    MAZE_UNDERSCORE,
    MAZE_MOVINGAI,
    MAZE_PICTURE,
};

enum maze_role {
    MAZE_IS_FLOOR,
    MAZE_IS_WALL,
    MAZE_IS_WALL_OR_TRAIL, /* Only while reading. */
    MAZE_IS_END,
    MAZE_IS_TRAIL, /* A path that was drawn already. */
};

/* Where an end came from. */
enum maze_source {
    MAZE_FROM_CORNER,
    MAZE_FROM_TRAIL,
    MAZE_FROM_OPENING,
    MAZE_FROM_MARK,
    MAZE_FROM_OPTION
};

enum maze_use { MAZE_TO_SOLVE, MAZE_TO_SHOW, MAZE_TO_QUERY };

/* What the user has said. Zeroed, it leaves all to the evidence. */
struct maze_hints {
    enum maze_use use; /* A map to query has no ends, and a maze to show needs none. */
    enum maze_unit unit;
    const char *const *walls, *const *goals;
    size_t wall_count, goal_count;
    const char *start, *mark;
};

struct maze {
    enum maze_format format;
    struct span text;         /* All of it, from the title to the empty line after it. */
    const struct span *lines; /* Within `text`, one for each row of the sheet. */
    size_t line;              /* The number of the first of them. */

    struct maze_sheet sheet;
    struct maze_area area;
    struct maze_point pitch; /* Where walls are thin, the distance from one to the next. */
    size_t counts[MAZE_SYMBOLS];
    enum maze_role roles[MAZE_SYMBOLS];
    uint8_t floor; /* The symbol of plain floor. */

    struct maze_grid grid;
    struct maze_ends ends;
    enum maze_source start_source, goal_source;

    bool has_trail;
    struct maze_grid trail; /* Open where the trail is drawn. */
    struct maze_path drawn; /* The shortest way along it. */
    bool trail_is_exact;    /* It has no squares besides. */

    char doubts[320]; /* What was assumed on thin evidence, in one line; or empty. */
};

/* Gives up what the maze owns, which is not its text. */
void maze_free(struct maze *maze);

void maze_doubt(struct maze *maze, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool maze_is_thin(const struct maze *maze)
{
    return maze->pitch.col > 0;
}

/* These count from the corner of the maze's area. */
static inline uint8_t maze_symbol(const struct maze *maze, struct maze_point point)
{
    return maze_symbol_at(&maze->sheet, maze->area.top + point.row, maze->area.left + point.col);
}

/* The square or the cell that a symbol stands in, or borders on. */
size_t maze_place_of(const struct maze *maze, struct maze_point point);

/* The symbol in the middle of a square of the grid. */
struct maze_point maze_middle_of(const struct maze *maze, struct maze_point square);

/* Moves `point` to the next `symbol` at or after it, in reading order. */
bool maze_find_symbol(const struct maze *maze, uint8_t symbol, struct maze_point *point);

/* The number of the line that holds a place; 0 in a picture. */
size_t maze_line_of(const struct maze *maze, size_t at);

/* Whether maze-solve draws paths with this symbol. */
bool maze_is_our_mark(const struct maze *maze, const struct maze_hints *hints, unsigned symbol);

#endif
