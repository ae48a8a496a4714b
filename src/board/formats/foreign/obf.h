#ifndef BOARD_FORMATS_FOREIGN_OBF_H
#define BOARD_FORMATS_FOREIGN_OBF_H

#include "board/formats/foreign/import.h"
#include "board/formats/move.h"

/* The Othello Board File: a position a line, with scores for its moves; see tesuji-games(5). */

bool board_obf_starts(struct span line);
bool board_obf_import(struct board_import *import, struct span line);

/* Writes one line. Fails, writing nothing, if the game is not Othello. */
bool board_obf_write(struct output *out, const struct board_record *record, struct error *err);

/* Reads 64, 36 or 16 squares and the side to move, with blanks anywhere, as a judged position. */
bool board_obf_parse_board(struct board_position *position, struct span text,
                           const struct hints *given, struct error *err);

/* As Othello programs spell it: "F5" or "PA". */
struct board_move_name board_obf_move_name(const struct board_position *position, int move);

#endif
