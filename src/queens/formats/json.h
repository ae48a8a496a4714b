#ifndef QUEENS_FORMATS_JSON_H
#define QUEENS_FORMATS_JSON_H

#include "base/output.h"

/* Writes the placements in a JSON value, or in Python's lists and tuples, as lines of columns, rows
 * of grids and lines of pairs. False, with nothing written, if `text` is no such value. A lack of
 * memory is left in `lines` as its failure. */
bool queens_json_to_lines(struct span text, struct output *lines);

#endif
