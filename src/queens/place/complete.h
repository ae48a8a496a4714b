#ifndef QUEENS_PLACE_COMPLETE_H
#define QUEENS_PLACE_COMPLETE_H

#include "base/random.h"
#include "queens/board.h"

/* Finds a placement that keeps the queens of `board` and avoids its blocked squares, and writes it
 * to `placement`, which has room for every row. A no is proved. Fails for lack of memory, or if
 * local search finds nothing and too many rows are vacant for an exact one. */
enum queens_outcome queens_complete(const struct queens_board *board, struct random *random,
                                    uint32_t *placement, struct error *err);

/* The same question, when the placement itself is not wanted. */
enum queens_outcome queens_can_complete(const struct queens_board *board, struct error *err);

#endif
