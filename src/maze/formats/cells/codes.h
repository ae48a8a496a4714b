#ifndef MAZE_FORMATS_CELLS_CODES_H
#define MAZE_FORMATS_CELLS_CODES_H

#include "maze/formats/cells/cells.h"

/* Reads a row of codes: a word of hexadecimal digits, or fields that are each such a digit, a
 * number below 16 or four binary digits. Stores the first `room`, and returns how many there are;
 * 0 if the line is anything else. */
size_t maze_read_codes(struct span line, uint8_t *codes, size_t room);

/* Leaves `cells` without codes unless the lines are equally long rows of wall codes, and the hints
 * allow for such. Fails only if there are too many, or for lack of memory. */
bool maze_cells_from_lines(struct maze_cells *cells, const struct span *lines, size_t count,
                           const struct maze_hints *hints, struct error *err);

#endif
