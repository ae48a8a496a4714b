#ifndef BOARD_FORMATS_GRID_CAPTION_H
#define BOARD_FORMATS_GRID_CAPTION_H

#include "base/span.h"
#include "board/games/position.h"

/* What the text round a grid says of it; see tesuji-record(5). Where a line does not say, these
 * return false and leave their result alone. */

/* "White to move", "X's turn", "Next move: O" and the like, anywhere in the line. */
bool board_caption_turn(struct span line, enum side *turn);

/* The game that the line starts with, as in "Renju, problem 4". */
bool board_caption_game(struct span line, struct board_variant *variant);

/* The same, if the line is the first that board-show writes below a board: "ttt, move 3: ...". */
bool board_caption_of_picture(struct span line, struct board_variant *variant);

#endif
