#ifndef NOTATION_PGN_H
#define NOTATION_PGN_H

#include "notation/import.h"
#include "notation/lines.h"

/* Lists of moves: bare, numbered, or with the tags of PGN above them; see tesuji-games(5). */

bool pgn_starts(struct span line);

/* `line` is the next of `lines`. Reads to the game's end, even if it fails. */
bool pgn_import(struct import *import, struct lines *lines, struct span line);

/* Writes a bare list on one line. Fails, writing nothing, unless the whole game is known. */
bool pgn_write_bare(struct output *out, const struct record *record, struct error *err);

#endif
