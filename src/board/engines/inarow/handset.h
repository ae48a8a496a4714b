/* Judging and ordering by weights that were set by hand. They start the learning off, and serve
 * for rows of any length but five. The units are those of network.h. */
#ifndef BOARD_ENGINES_INAROW_HANDSET_H
#define BOARD_ENGINES_INAROW_HANDSET_H

#include "board/engines/inarow/state.h"

int inarow_handset_score(const struct inarow_state *position);

void inarow_handset_rate(const struct inarow_state *position, const uint16_t *points, int count,
                         int32_t *ratings);

#endif
