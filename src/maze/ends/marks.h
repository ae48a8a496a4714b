#ifndef MAZE_ENDS_MARKS_H
#define MAZE_ENDS_MARKS_H

#include "maze/drawn/drawing.h"

/* Ends that are marked by a symbol in the drawing. */

/* Whether a symbol is rare enough, for its looks, to be the mark of an end. */
bool maze_may_be_mark(const struct maze_drawing *drawing, unsigned symbol);

struct maze_marks {
    int start, goal; /* Or MAZE_NO_SYMBOL. They are the same if one symbol marks both ends. */
    bool sure;
};

/* Chooses the marks that are wanted, among symbols that have no other role. */
struct maze_marks maze_choose_marks(const struct maze_drawing *drawing, bool wants_start,
                                    bool wants_goal);

/* Sets an end at each `symbol`. Two starts are a fault. */
bool maze_take_mark(struct maze *maze, bool is_start, uint8_t symbol, enum maze_source source,
                    struct error *err);

/* Sets the ends that are lacking by marks, if there are any. */
bool maze_take_marks(struct maze *maze, bool only_if_sure, struct error *err);

/* Whether a place holds a symbol that stands nowhere else, and may be a mark. */
bool maze_is_marked(const struct maze *maze, size_t at);

#endif
