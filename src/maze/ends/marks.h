#ifndef MAZE_ENDS_MARKS_H
#define MAZE_ENDS_MARKS_H

#include "maze/drawn/drawing.h"

/* How likely a symbol is to mark an end: 1 is the likeliest, and 0 not at all. */
unsigned maze_start_rank(const struct maze_sheet *sheet, unsigned symbol);
unsigned maze_goal_rank(const struct maze_sheet *sheet, unsigned symbol);

/* Whether a symbol is rare enough, for its looks, to be the mark of an end. */
bool maze_may_be_mark(const struct maze *maze, unsigned symbol);

struct maze_marks {
    int start, goal; /* Or MAZE_NO_SYMBOL. They are the same if one symbol marks both ends. */
    bool sure;
};

/* Chooses the marks that are wanted, among symbols that have no other role. */
struct maze_marks maze_choose_marks(const struct maze *maze, bool want_start, bool want_goal);

#endif
