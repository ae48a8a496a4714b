#ifndef BOARD_FORMATS_FOREIGN_OFFSETS_H
#define BOARD_FORMATS_FOREIGN_OFFSETS_H

#include "board/formats/foreign/import.h"

/* The openings of the Gomocup tournament, "0,0, 1,-1, 3,2"; see tesuji-games(5). */

bool board_offsets_starts(struct span line);
bool board_offsets_import(struct board_import *import, struct span line);

#endif
