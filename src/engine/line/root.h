/* Deepens the search of the moves at the root, on one thread. */
#ifndef ENGINE_LINE_ROOT_H
#define ENGINE_LINE_ROOT_H

#include "engine/line/search.h"

struct root_move {
    struct ordered_move move;
    int score;   /* From the last whole depth; an upper bound, unless it is first or `score_all`. */
    int pending; /* From the depth in hand. */
};

struct root {
    struct searcher searcher;
    bool score_all;
    int count;
    struct root_move moves[LINE_MAX_AREA]; /* The best first. */
    int depth;                             /* In plies; 0 if not one move was searched. */
    struct search_line line;
};

/* Searches the choices of the shared request, which are not a pass, until a limit is reached or
 * more depth could change nothing. Thread 0 leads: when it is done, it stops the others. */
void root_search(struct root *root, struct search_shared *shared,
                 const struct line_position *position, bool score_all, unsigned thread);

void root_report(const struct root *root, struct analysis *analysis);

#endif
