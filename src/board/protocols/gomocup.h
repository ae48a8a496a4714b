#ifndef BOARD_PROTOCOLS_GOMOCUP_H
#define BOARD_PROTOCOLS_GOMOCUP_H

#include "base/span.h"
#include "board/games/game.h"

/* The protocol of the Gomocup tournament and its Piskvork manager. */

/* The third field of a line of BOARD. */
enum board_gomocup_owner { GOMOCUP_OWN = 1, GOMOCUP_OPPONENT = 2 };

/* Bits of INFO rule. */
enum { GOMOCUP_EXACTLY_FIVE = 1, GOMOCUP_RENJU = 4 };

int board_gomocup_rule_of(const struct board_game *game);
const struct board_game *
board_gomocup_game_of(int64_t rule); /* NULL for one that we do not play. */

/* Exactly `count` whole numbers with commas between them. */
bool board_gomocup_parse_numbers(struct span text, int *numbers, int count);

/* Column and row count from 0 at the top left. Fails for a point off the board. */
bool board_gomocup_square(const struct board_position *position, int column, int row, int *square,
                          struct error *err);

/* "7,7" */
bool board_gomocup_parse_point(const struct board_position *position, struct span text, int *square,
                               struct error *err);

#endif
