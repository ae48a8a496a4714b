/* A model (model.h) laid out for play. All in integers, with equal results on every CPU. */
#ifndef ENGINE_LINE_NETWORK_H
#define ENGINE_LINE_NETWORK_H

#include <stdalign.h>

#include "base/cpu.h"
#include "engine/line/model.h"

struct line_network; /* Threads may share one. */

/* What the network knows of one position. */
struct network_state {
    alignas(64) uint16_t pool[FEATURES]; /* x's view, then o's. */
    int16_t hidden[CHANNELS];
};

/* Keeps nothing of `model`. Returns NULL if memory is short. */
struct line_network *network_new(const struct line_model *model, enum cpu_level level);
void network_free(struct line_network *network); /* Accepts NULL. */

/* The board must be for rows of five. */
void network_start(const struct line_network *network, const struct line_board *board,
                   struct network_state *state);

/* The same as network_start(), from the state before the latest move. */
void network_follow(const struct line_network *network, const struct line_board *board,
                    const struct line_undo *move, const struct network_state *before,
                    struct network_state *after);

/* For the side to move, in SCORE_ONE. */
int network_score(const struct line_network *network, const struct line_position *position,
                  struct network_state *state);

/* Rates empty points as moves, in RATING_ONE. Call network_score() on the state first. */
void network_rate(const struct line_network *network, const struct line_position *position,
                  const struct network_state *state, const uint16_t *points, int count,
                  int32_t *ratings);

#endif
