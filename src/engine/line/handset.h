/* Judging and ordering by weights that were set by hand. They start the learning off, and serve
 * for rows of any length but five. The units are those of network.h. */
#ifndef ENGINE_LINE_HANDSET_H
#define ENGINE_LINE_HANDSET_H

#include "engine/line/position.h"

int handset_score(const struct line_position *position);

void handset_rate(const struct line_position *position, const uint16_t *points, int count,
                  int32_t *ratings);

#endif
