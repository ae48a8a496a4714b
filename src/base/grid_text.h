/* What stands round a grid that was typed or printed as text: fences, borders and labels. */
#ifndef BASE_GRID_TEXT_H
#define BASE_GRID_TEXT_H

#include <stdint.h>

#include "base/span.h"

/* Lines may be indented. */

/* Of Markdown, round a block of code: three backquotes or tildes, and perhaps a language. */
bool grid_text_is_fence(struct span line);

/* '|' or '=' for a straight stroke of box drawing, '+' for any other; else 0. */
char grid_text_box_stroke(uint32_t code);

/* A line of a frame that cannot be a row of squares: "+-+-+", "===", "|---|:-:|", "├─┼─┤".
 * "---", "- - -" and "|-|-|" are not, since a dash may be an empty square. */
bool grid_text_is_border(struct span line);

struct grid_text_labels {
    size_t count; /* 0 if the line is anything else. */
    bool are_letters;
    bool skips_i; /* As Go boards do. */
};

/* Column labels, which count up from a, A, 0 or 1: "a b c", "|1|2|3|", "0,1,2", "0123456789012".
 * Numbers may be given by their last digit, and remarks may follow after a wide gap. A row can
 * start like labels by chance, so the caller says how many are enough. */
struct grid_text_labels grid_text_column_labels(struct span line);

/* The size of the row's number that `text` starts with, such as "12", "12:" or "12)"; or 0. */
size_t grid_text_row_label(struct span text, uint64_t *number);

#endif
