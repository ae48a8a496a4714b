#ifndef TESTS_LINE_SAMPLES_H
#define TESTS_LINE_SAMPLES_H

#include "base/random.h"
#include "game/position.h"

/* An unfinished position with up to `stones` stones within `box` points of each other, of either
 * colour in any numbers, and either side to move. Most could not arise in play. */
struct position scattered_position(const char *game, int width, int height, int box, int stones,
                                   struct random *random);

/* Whether `side` may play the square, and wins by it. */
bool wins_at(const struct position *position, enum side side, int square);

#endif
