/* A game as a line of columns, "4453" or "d d e c", where a column alone names a move. */
#ifndef BOARD_FORMATS_FOREIGN_COLUMNS_H
#define BOARD_FORMATS_FOREIGN_COLUMNS_H

#include "board/formats/foreign/import.h"

/* Only ever true if `given` names such a game. */
bool board_columns_starts(struct span line, const struct hints *given);
bool board_columns_import(struct board_import *import, struct span line);

#endif
