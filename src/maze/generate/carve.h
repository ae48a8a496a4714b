#ifndef MAZE_GENERATE_CARVE_H
#define MAZE_GENERATE_CARVE_H

#include "maze/generate/generate.h"

/* The generators that work on all the cells at once. The cells start as 0, and number less than
 * 2^31. Their higher bits are left with the generator's notes. False if memory runs out. */
bool maze_carve(const struct maze_plan *plan, uint8_t *cells, struct random *random);

#endif
