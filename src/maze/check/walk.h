#ifndef MAZE_CHECK_WALK_H
#define MAZE_CHECK_WALK_H

#include "maze/check/listing.h"
#include "maze/check/verdict.h"

/* Follows the moves or the positions through the puzzle. False if memory runs out. */
bool maze_check_listing(const struct maze_puzzle *puzzle, const struct maze_listing *listing,
                        struct maze_verdict *verdict);

#endif
