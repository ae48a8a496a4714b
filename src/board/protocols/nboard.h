#ifndef BOARD_PROTOCOLS_NBOARD_H
#define BOARD_PROTOCOLS_NBOARD_H

#include "base/span.h"
#include "board/games/analysis.h"

/* The protocol of the NBoard GUI for Othello, version 2. */

enum { NBOARD_DISCS_MAX = 64 };

/* Reads MOVE[/EVAL[/TIME]], or the same with blanks, into `best` and perhaps `score`. The
 * evaluation is in discs, for the side to move. */
bool board_nboard_parse_move(const struct board_position *position, struct span text,
                             struct analysis *analysis, struct error *err);

#endif
