#ifndef MAZE_TEXT_CUT_H
#define MAZE_TEXT_CUT_H

#include "maze/text/glyph.h"

/* How the lines of a maze are cut into squares. */

/* What the user says the squares are. */
enum maze_unit { MAZE_ANY_UNIT, MAZE_IN_CHARS, MAZE_IN_FIELDS, MAZE_IN_CELLS };

enum maze_cut_kind {
    MAZE_CUT_CHARS,
    MAZE_CUT_PAIRS, /* Two columns each: a wide glyph, or a narrow one and a blank. */
    MAZE_CUT_FIELDS,
};

struct maze_cut {
    enum maze_cut_kind kind;
    char separator; /* Of fields; ' ' for any run of blanks. */
    size_t tabs;    /* That every row is indented with. */
    bool shifted;   /* The pairs begin at the second column. */
    bool quoted;    /* Each row is a string of a program. */
    bool labelled;  /* Each row begins right after its number, however wide that is. */
    bool numeric;   /* Fields may be any number of different numbers. */
};

struct maze_cut maze_choose_cut(const struct span *lines, size_t count, enum maze_unit unit,
                                bool numeric);

struct maze_cursor {
    struct maze_cut cut;
    struct span rest; /* In the end, where more squares would go. */
    bool ended;
};

struct maze_cursor maze_cursor_on(struct span line, struct maze_cut cut);

/* The text of the next square, without padding or quotes. That of an empty field is empty. */
bool maze_next_square(struct maze_cursor *cursor, struct span *square);

#endif
