/* Local search, after Sosic and Gu: put queens on random safe squares while that is easy, then
 * move queens about until the last few fit. It takes linear time, but proves nothing. */
#ifndef QUEENS_PLACE_REPAIR_H
#define QUEENS_PLACE_REPAIR_H

#include "base/random.h"
#include "queens/vacancy.h"

/* Tries to reorder the vacant rows and columns so that queens fit on rows[i], columns[i] for every
 * i. Gives up after `moves` moves of the second stage, with the diagonals as they were. */
bool queens_repair_fill(struct queens_vacancy *vacancy, struct random *random, uint64_t moves);

#endif
