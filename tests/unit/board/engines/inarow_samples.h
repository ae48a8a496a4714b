#ifndef TESTS_UNIT_BOARD_ENGINES_INAROW_SAMPLES_H
#define TESTS_UNIT_BOARD_ENGINES_INAROW_SAMPLES_H

#include "base/random.h"
#include "board/games/position.h"

/* An unfinished position with up to `stones` stones within `box` points of each other, of either
 * colour in any numbers, and either side to move. Most could not arise in play. */
struct board_position scattered_position(const char *game, int width, int height, int box,
                                         int stones, struct random *random);

/* Whether `side` may play the square, and wins by it. */
bool wins_at(const struct board_position *position, enum side side, int square);

#endif
