/* One thread's selective principal-variation search, below the root. */
#ifndef ENGINE_LINE_SEARCH_H
#define ENGINE_LINE_SEARCH_H

#include "engine/line/network.h"
#include "engine/line/order.h"
#include "engine/line/table.h"
#include "search/request.h"

enum {
    SEARCH_MAX_PLY = 120,
    EXHAUSTIVE_EMPTIES = 12, /* With so few empty points, no move is skimped. */
    SEARCH_PLY = 16,         /* Depths count in parts of a ply. */

    /* Scores are for the side to move. A five after n plies is worth SCORE_WIN - n. */
    SCORE_WIN = 30000,
    SCORE_DECIDED = SCORE_WIN - 1000,
    SCORE_MAX_ESTIMATE = 5000,
};

/* What the threads of one search have in common. */
struct search_shared {
    const struct line_network *network; /* NULL for the hand-set weights. */
    const struct line_table *table;
    struct budget budget;
    uint64_t max_nodes;
    _Atomic uint64_t nodes;
    atomic_bool stop;
};

struct search_line {
    int length;
    uint16_t points[SEARCH_MAX_PLY + 1];
};

/* One ply's working memory. */
struct search_frame {
    struct network_state state;
    int killer;
    struct search_line line;
    struct line_position_undo undo; /* Of the move that led here. */
    struct move_order order;
};

struct searcher {
    struct search_shared *shared;
    bool leads;     /* Only the leading thread reads the clock and talks to the observer. */
    bool stopped;   /* From then on, scores mean nothing. */
    bool selective; /* Otherwise scores are exact as far as the depth goes. */
    int ply;
    uint64_t nodes; /* Not yet added to the shared count. */
    uint64_t nodes_between_checks;
    int16_t history[2][LINE_POINTS];
    struct line_position position;
    struct search_frame frames[SEARCH_MAX_PLY + 1];
};

/* Forgets all earlier searches. */
void searcher_begin(struct searcher *searcher, struct search_shared *shared,
                    const struct line_position *root, bool leads);

/* Adds the searcher's nodes to the shared count, and sets `stopped` if a limit is reached. */
void searcher_check_limits(struct searcher *searcher);

/* The score of the position as it stands. */
int searcher_estimate(struct searcher *searcher);

/* Fills in the ratings of the current frame's `order`. Call searcher_estimate() first. */
void searcher_rate(struct searcher *searcher);

/* The score of a legal move that makes no five, searched to `depth` beyond it. The `first` move
 * gets the whole window at once; others are first tried against `alpha`, and less deeply the
 * greater their surprise. If it is within the window, frames[ply + 1].line is what follows it. */
int searcher_try(struct searcher *searcher, struct ordered_move move, bool first, int depth,
                 int alpha, int beta);

static inline bool score_is_decided(int score)
{
    return score >= SCORE_DECIDED || score <= -SCORE_DECIDED;
}

/* A loss is never claimed before every move has been tried. */
static inline bool searcher_may_prune(const struct searcher *searcher, int best_so_far)
{
    return searcher->selective && best_so_far > -SCORE_DECIDED;
}

/* Moves with more surprise than this are pruned. */
int search_surprise_limit(int depth);

void search_line_join(struct search_line *line, int point, const struct search_line *rest);

#endif
