#ifndef TESTS_UNIT_BOARD_POSITIONS_H
#define TESTS_UNIT_BOARD_POSITIONS_H

#include "board/formats/record.h"

/* Positions for tests. Each call asserts that it succeeds. */

struct board_position start_of(const char *game, int width, int height);
struct board_position position_of(const char *text);

/* `text` holds one record, in any notation, and nothing else. */
void read_one_record(struct board_record *record, struct span text);

#endif
