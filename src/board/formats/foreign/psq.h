#ifndef BOARD_FORMATS_FOREIGN_PSQ_H
#define BOARD_FORMATS_FOREIGN_PSQ_H

#include "board/formats/foreign/import.h"
#include "board/formats/lookahead.h"

/* The saved games of Piskvork and of the Gomocup tournament; see tesuji-games(5). */

bool board_psq_starts(struct span line);

/* `line` is the next of `lines`. Reads to the game's end, even if it fails. */
bool board_psq_import(struct board_import *import, struct board_lookahead *lines, struct span line);

/* Fails, writing nothing, for Othello, or unless the whole game is known. */
bool board_psq_write(struct output *out, const struct board_record *record, struct error *err);

#endif
