#ifndef BOARD_FORMATS_FOREIGN_OBF_H
#define BOARD_FORMATS_FOREIGN_OBF_H

#include "board/formats/import.h"
#include "board/formats/move.h"

/* The Othello Board File: a position a line, with scores for its moves; see tesuji-games(5). */

/* Reads 64, 36 or 16 squares and the side to move, with blanks anywhere, as a judged position. */
bool board_obf_parse_board(struct board_position *position, struct span text,
                           const struct hints *given, struct error *err);

/* As Othello programs spell it: "F5" or "PA". */
struct board_move_name board_obf_move_name(const struct board_position *position, int move);

#endif
