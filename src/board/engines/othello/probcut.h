/* ProbCut (Buro, 1995): if a shallow search ends far outside the window, so would a deep one.
 * This says how shallow and how far. */
#ifndef BOARD_ENGINES_OTHELLO_PROBCUT_H
#define BOARD_ENGINES_OTHELLO_PROBCUT_H

#include "board/engines/othello/transpositions.h"

struct othello_probe {
    int depth;
    int gain;   /* By how much the deep search tends to score above the shallow one. */
    int margin; /* How far it seldom strays from that. */
    int slack;  /* How much nearer the evaluation may be for the search still to be worth trying. */
};

/* For a search at any level but the exact one. */
struct othello_probe othello_probe_for(enum othello_level level, int depth, int empties);

#endif
