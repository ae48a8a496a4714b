#ifndef NOTATION_OBF_H
#define NOTATION_OBF_H

#include "notation/import.h"
#include "notation/move.h"

/* The Othello Board File: a position a line, with scores for its moves; see tesuji-games(5). */

bool obf_starts(struct span line);
bool obf_import(struct import *import, struct span line);

/* Writes one line. Fails, writing nothing, if the game is not Othello. */
bool obf_write(struct output *out, const struct record *record, struct error *err);

/* Reads 64, 36 or 16 squares and the side to move, with blanks anywhere, as a judged position. */
bool obf_parse_board(struct position *position, struct span text, const struct hints *given,
                     struct error *err);

/* As Othello programs spell it: "F5" or "PA". */
struct move_name obf_move_name(const struct position *position, int move);

#endif
