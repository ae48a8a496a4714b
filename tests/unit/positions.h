#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "notation/record.h"

/* Positions for tests. Each call asserts that it succeeds. */

struct position start_of(const char *game, int width, int height);
struct position position_of(const char *text);

/* `text` holds one record, in any notation, and nothing else. */
void read_one_record(struct record *record, struct span text);

#endif
