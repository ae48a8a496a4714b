#ifndef BOARD_FORMATS_FOREIGN_PGN_H
#define BOARD_FORMATS_FOREIGN_PGN_H

#include "board/formats/foreign/import.h"
#include "board/formats/lookahead.h"

/* Lists of moves: bare, numbered, or with the tags of PGN above them; see tesuji-games(5). */

bool board_pgn_starts(struct span line);

/* `line` is the next of `lines`. Reads to the game's end, even if it fails. */
bool board_pgn_import(struct board_import *import, struct board_lookahead *lines, struct span line);

/* Writes a bare list on one line. Fails, writing nothing, unless the whole game is known. */
bool board_pgn_write_bare(struct output *out, const struct board_record *record, struct error *err);

#endif
