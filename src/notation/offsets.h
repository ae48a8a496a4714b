#ifndef NOTATION_OFFSETS_H
#define NOTATION_OFFSETS_H

#include "notation/import.h"

/* The openings of the Gomocup tournament, "0,0, 1,-1, 3,2"; see tesuji-games(5). */

bool offsets_starts(struct span line);
bool offsets_import(struct import *import, struct span line);

#endif
