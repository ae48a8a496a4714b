#ifndef BOARD_FORMATS_CELLS_H
#define BOARD_FORMATS_CELLS_H

#include "base/output.h"
#include "board/games/position.h"

/* Takes one square's symbol off the front of `rest`, in any of the spellings that people use. */
bool board_cell_scan(struct span *rest, enum cell *cell);

/* Reads "oo./.x./..x" into a judged position. */
bool board_cells_parse(struct board_position *position, struct board_variant variant,
                       struct span rows, enum side turn, struct error *err);

/* Writes the same, with any character between the rows. */
void board_cells_write(struct output *out, const struct board_position *position, char separator);

#endif
