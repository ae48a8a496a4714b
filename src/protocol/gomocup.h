#ifndef PROTOCOL_GOMOCUP_H
#define PROTOCOL_GOMOCUP_H

#include "base/span.h"
#include "game/game.h"

/* The protocol of the Gomocup tournament and its Piskvork manager. */

/* The third field of a line of BOARD. */
enum gomocup_owner { GOMOCUP_OWN = 1, GOMOCUP_OPPONENT = 2 };

/* Bits of INFO rule. */
enum { GOMOCUP_EXACTLY_FIVE = 1, GOMOCUP_RENJU = 4 };

int gomocup_rule_of(const struct game *game);
const struct game *gomocup_game_of(int64_t rule); /* NULL for one that we do not play. */

/* Exactly `count` whole numbers with commas between them. */
bool gomocup_parse_numbers(struct span text, int *numbers, int count);

/* Column and row count from 0 at the top left. Fails for a point off the board. */
bool gomocup_square(const struct position *position, int column, int row, int *square,
                    struct error *err);

/* "7,7" */
bool gomocup_parse_point(const struct position *position, struct span text, int *square,
                         struct error *err);

#endif
