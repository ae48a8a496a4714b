/* A model (model.h) laid out for play. All in integers, with equal results on every CPU. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_NETWORK_H
#define BOARD_ENGINES_INAROW_NETWORK_NETWORK_H

#include <stdalign.h>

#include "base/cpu.h"
#include "board/engines/inarow/network/model.h"

struct inarow_network_layout; /* Threads may share one. */
struct inarow_network_simd;

struct inarow_network {
    const struct inarow_network_layout *layout; /* NULL for the hand-set weights. */
    const struct inarow_network_simd *kernels;
};

/* What the network knows of one position. */
struct inarow_network_state {
    alignas(64) uint16_t pool[FEATURES]; /* x's view, then o's. */
    int16_t hidden[CHANNELS];
    struct inarow_links links[2];
};

/* Keeps nothing of `model`. Returns NULL if memory is short. */
struct inarow_network_layout *inarow_network_lay_out(const struct inarow_model *model);
void inarow_network_layout_free(struct inarow_network_layout *layout); /* Accepts NULL. */

struct inarow_network inarow_network_of(const struct inarow_network_layout *layout,
                                        enum cpu_level level);

/* The network of a file, by board_weights_load(). */
bool inarow_network_load(struct inarow_network *network, const char *path, enum cpu_level level,
                         struct error *err);

/* The board must be for rows of five. */
void inarow_network_start(const struct inarow_network *network, const struct inarow_board *board,
                          struct inarow_network_state *state);

/* The same as inarow_network_start(), from the state before the latest move. */
void inarow_network_follow(const struct inarow_network *network, const struct inarow_board *board,
                           const struct inarow_undo *move,
                           const struct inarow_network_state *before,
                           struct inarow_network_state *after);

/* The score for the side to move, in SCORE_ONE. */
int inarow_network_score(const struct inarow_network *network, const struct inarow_state *position,
                         struct inarow_network_state *state);

/* Rates empty points as moves, in RATING_ONE. Call inarow_network_score() on the state first. */
void inarow_network_rate(const struct inarow_network *network, const struct inarow_state *position,
                         const struct inarow_network_state *state, const uint16_t *points,
                         int count, int32_t *ratings);

#endif
