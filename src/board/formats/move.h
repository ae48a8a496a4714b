#ifndef BOARD_FORMATS_MOVE_H
#define BOARD_FORMATS_MOVE_H

#include "base/output.h"
#include "board/games/position.h"

/* Names of moves, sides and outcomes. Of a position, only the game and size matter here. */

struct board_move_name {
    char text[5];
};

struct board_move_name board_move_name(const struct board_position *position,
                                       int move); /* "f5", "pass", "none" */

/* The number by which players know a row. */
int board_row_number(const struct board_position *position, int row);

/* Skips blanks and commas. False if nothing else remains. */
bool board_move_skip_separators(struct span *rest);

/* Takes one move off the front of `rest`: "f5", "F5", "pass" or "PA"; on 3x3 also "0" to "8". */
bool board_move_scan(const struct board_position *position, struct span *rest, int *move,
                     struct error *err);

/* All of `text` must be one move. */
bool board_move_parse(const struct board_position *position, struct span text, int *move,
                      struct error *err);

/* The same two for the move to be played in `position`. Where the game allows, that may also be a
 * column alone: "d", or "4" from 1. */
bool board_move_scan_next(const struct board_position *position, struct span *rest, int *move,
                          struct error *err);
bool board_move_parse_next(const struct board_position *position, struct span text, int *move,
                           struct error *err);

/* "f5 d6", "f5d6" or "F5,D6". */
bool board_move_list_parse(const struct board_position *position, struct span text,
                           struct board_move_list *list, struct error *err);

void board_move_write(struct output *out, const struct board_position *position, int move);
void board_move_list_write(struct output *out, const struct board_position *position,
                           const struct board_move_list *list, char separator);

/* Fails with the move's name and the objection to it. */
bool board_move_check(const struct board_position *position, int move, struct error *err);

static inline char board_side_letter(enum side side)
{
    return side == SIDE_X ? 'x' : 'o';
}

const char *board_outcome_name(enum outcome outcome); /* "ongoing", "x wins", "o wins", "draw" */

/* "x", "b", "black", "*" and the like, in either case. */
bool board_side_parse(struct span text, enum side *side);

/* The same for the side to move, with a cause on failure. */
bool board_side_parse_turn(struct span text, enum side *turn, struct error *err);

#endif
