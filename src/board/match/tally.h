#ifndef BOARD_MATCH_TALLY_H
#define BOARD_MATCH_TALLY_H

#include <stdbool.h>
#include <stdint.h>

#define Z_95 1.959964 /* The standard deviations on each side of a 95% interval. */

/* How a game went for A. The value is its half points. */
enum points { POINTS_LOSS, POINTS_DRAW, POINTS_WIN };

/* Games come in pairs that share an opening, so it is the pairs that are independent. */
struct board_tally {
    uint64_t games[POINTS_WIN + 1];
    uint64_t pairs[2 * POINTS_WIN + 1]; /* By the half points of both games. */
    enum points previous;
    uint64_t next_index;
};

/* Games 0 and 1 are a pair, then 2 and 3. They come in order, but some may be missing. */
void board_tally_add(struct board_tally *tally, uint64_t index, enum points points);
uint64_t board_tally_games(const struct board_tally *tally);

/* These need at least one game. */

double board_tally_score(const struct board_tally *tally); /* From 0 to 1. */

/* A's lead, with its 95% interval. Only a bound can be infinite: the upper one if A won every
 * game, the lower one if it lost them all. */
struct elo {
    double estimate, low, high;
};

struct elo board_tally_elo(const struct board_tally *tally);

/* Wald's sequential test of "A leads by elo0" against "by elo1", each error at 5%. */
struct board_sprt {
    double elo0, elo1;
};

#define SPRT_BOUND 2.944439 /* ln(0.95 / 0.05) */

enum board_sprt_verdict { SPRT_UNDECIDED, SPRT_ELO0, SPRT_ELO1 };

/* Only whole pairs count. */
double board_sprt_log_ratio(struct board_sprt sprt, const struct board_tally *tally);

enum board_sprt_verdict board_sprt_verdict(struct board_sprt sprt, const struct board_tally *tally);

#endif
