/* Deepens the search of the moves at the root, on one thread. */
#ifndef BOARD_ENGINES_INAROW_ROOT_H
#define BOARD_ENGINES_INAROW_ROOT_H

#include "board/engines/inarow/alpha_beta.h"

struct inarow_root_move {
    struct ordered_move move;
    int score;   /* From the last whole depth; an upper bound, unless it is first or `score_all`. */
    int pending; /* From the depth in hand. */
    bool fours_settled; /* It is known whether a win by fours begins with it. */
};

struct inarow_root {
    struct inarow_searcher searcher;
    bool score_all;
    int count;
    struct inarow_root_move moves[LINE_MAX_AREA]; /* The best first. */
    int depth;                                    /* In plies; 0 if not one move was searched. */
    int decided_depth;                            /* From which the result has been known, or 0. */
    struct inarow_search_line line;
};

/* Searches the choices of the shared request, which are not a pass, until a limit is reached or
 * more depth could change nothing. Thread 0 leads: when it is done, it stops the others. */
void inarow_root_search(struct inarow_root *root, struct inarow_search_shared *shared,
                        const struct inarow_state *position, bool score_all, unsigned thread);

void inarow_root_report(const struct inarow_root *root, struct analysis *analysis);

#endif
