#ifndef BOARD_MATCH_RATINGS_BRADLEY_TERRY_H
#define BOARD_MATCH_RATINGS_BRADLEY_TERRY_H

#include "board/match/ratings/graph.h"

/* In the model of Bradley and Terry (1952), a lead of d in strength expects the score
 * 1 / (1 + exp(-d)). A draw is half a win. */
struct board_strength {
    double estimate; /* The likeliest, with a mean of 0 in each group. */
    double variance;
};

/* Fills `strengths` by player. False for lack of memory. */
bool board_bradley_terry_fit(const struct board_graph *graph, struct board_strength *strengths);

#endif
