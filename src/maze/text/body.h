#ifndef MAZE_TEXT_BODY_H
#define MAZE_TEXT_BODY_H

#include <stdint.h>

#include "base/span.h"

/* Tells the rows of a maze from the titles, headers, labels and legends round them. */

struct maze_body {
    size_t first, count;
};

/* Finds the first run of lines that could be a maze. */
bool maze_find_body(const struct span *lines, size_t count, struct maze_body *body);

/* The same for a table of numbers, whose rows may look like labels or headers: the longest run of
 * lines that have equally many fields. */
bool maze_find_table(const struct span *lines, size_t count, struct maze_body *body);

/* Whether a line of blanks after these lines ends their maze, rather than being a row of floor. */
bool maze_looks_finished(const struct span *lines, size_t count);

/* Whether these lines are the top of a maze with no border, which has only one of its two marks
 * so far. An empty line after them is then a row of floor. */
bool maze_lacks_an_end(const struct span *lines, size_t count);

/* Whether `line` is about as long as the rows, and mostly made of what they are made of. */
bool maze_resembles_rows(struct span line, const struct span *rows, size_t count);

#endif
