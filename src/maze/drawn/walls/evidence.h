#ifndef MAZE_DRAWN_WALLS_EVIDENCE_H
#define MAZE_DRAWN_WALLS_EVIDENCE_H

#include "maze/drawn/walls/candidate.h"

/* What speaks for a symbol's being the wall. */

struct maze_evidence {
    const char *name;
    double weight;
    bool needs_search; /* Else it is known from the symbols and the border alone. */
    double (*strength)(const struct maze_wall_candidate *candidate); /* From -1 to 1. */
};

/* Ended by one with no name. */
extern const struct maze_evidence maze_evidence[];

/* The sum of all the evidence that is known so far. */
double maze_weigh_candidate(const struct maze_wall_candidate *candidate);

/* By how much a search could move one candidate ahead of another, when no ends are given. */
double maze_weight_of_search(void);

#endif
