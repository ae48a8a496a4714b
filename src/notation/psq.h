#ifndef NOTATION_PSQ_H
#define NOTATION_PSQ_H

#include "notation/import.h"
#include "notation/lines.h"

/* The saved games of Piskvork and of the Gomocup tournament; see tesuji-games(5). */

bool psq_starts(struct span line);

/* `line` is the next of `lines`. Reads to the game's end, even if it fails. */
bool psq_import(struct import *import, struct lines *lines, struct span line);

/* Fails, writing nothing, for Othello, or unless the whole game is known. */
bool psq_write(struct output *out, const struct record *record, struct error *err);

#endif
