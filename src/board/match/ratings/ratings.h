#ifndef BOARD_MATCH_RATINGS_RATINGS_H
#define BOARD_MATCH_RATINGS_RATINGS_H

#include "board/match/ratings/results.h"

struct board_rating {
    uint32_t player;
    uint32_t group; /* From 1. Ratings compare only within one. */
    struct span name;
    struct board_standing standing;
    double elo;    /* To a tenth. */
    double margin; /* Of the 95% interval, on each side. */
};

struct board_ratings {
    const struct board_results *results;
    struct board_rating *ranked; /* Best first. */
    uint32_t count, group_count;

    /* Empty, or a player from each of two sets, one of which won all their games with the other.
     * Single players who won or lost every game are not counted here. */
    struct span gap_winner, gap_loser;
};

/* The results must stay as they are until board_ratings_free(). A failure leaves no ratings. */
bool board_ratings_compute(struct board_ratings *ratings, const struct board_results *results,
                           struct error *err);
void board_ratings_free(struct board_ratings *ratings);

static inline double board_rating_score(const struct board_rating *rating)
{
    return board_standing_points(rating->standing) / (double)board_standing_games(rating->standing);
}

#endif
