#ifndef NOTATION_ROWS_H
#define NOTATION_ROWS_H

#include "base/output.h"
#include "game/position.h"

/* Takes one square's symbol off the front of `rest`, in any of the spellings that people use. */
bool cell_scan(struct span *rest, enum cell *cell);

/* Reads "oo./.x./..x" into a judged position. */
bool rows_parse(struct position *position, struct variant variant, struct span rows, enum side turn,
                struct error *err);

/* Writes the same, with any character between the rows. */
void rows_write(struct output *out, const struct position *position, char separator);

#endif
