/* Reads sizes, lines of columns and grids, in any mixture. */
#ifndef QUEENS_FORMATS_READ_H
#define QUEENS_FORMATS_READ_H

#include "base/input.h"
#include "queens/board.h"

struct queens_sink {
    /* Gets each board, which lasts for the call, and its first line. Returns whether to go on. */
    bool (*board)(void *context, const struct queens_board *board, size_t line);
    /* Gets each record that cannot be read, or for which there is no memory. */
    void (*fault)(void *context, const struct error *err);
    void *context;
    bool is_check; /* Placements are expected, in any notation, and a lone number is no size. */
};

/* Hands over each record as soon as it has ended. Failures of `in` itself stay in it. */
void queens_read(struct input *in, const struct queens_sink *sink);

#endif
