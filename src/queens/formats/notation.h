/* The further ways in which programs print placements. Each is turned into plain lines: a line of
 * columns, or the rows of a grid. */
#ifndef QUEENS_FORMATS_NOTATION_H
#define QUEENS_FORMATS_NOTATION_H

#include "queens/formats/squares.h"

/* Set the first two fields, and zero the rest. */
struct queens_notation {
    void (*take_line)(void *context, struct span line, size_t number);
    void *context;

    struct output held; /* The lines of a value in brackets, until they close. */
    size_t held_line, depth;
    struct queens_squares squares; /* Those that came one to a line. */
    size_t squares_line;
    bool failed;
};

/* Both return false once memory has run out. The second also frees the notation. */
bool queens_notation_read(struct queens_notation *notation, struct span line, size_t number);
bool queens_notation_finish(struct queens_notation *notation);

#endif
