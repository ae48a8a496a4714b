/* One thread's selective principal-variation search, below the root. */
#ifndef BOARD_ENGINES_INAROW_ALPHA_BETA_H
#define BOARD_ENGINES_INAROW_ALPHA_BETA_H

#include "board/engines/inarow/history.h"
#include "board/engines/inarow/network/network.h"
#include "board/engines/inarow/order.h"
#include "board/engines/inarow/transpositions.h"
#include "board/engines/request.h"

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
struct inarow_search_shared {
    const struct inarow_network *network; /* NULL for the hand-set weights. */
    const struct inarow_table *table;
    struct board_budget budget;
    uint64_t max_nodes;
    _Atomic uint64_t nodes;
    atomic_bool stop;
};

struct inarow_search_line {
    int length;
    uint16_t points[SEARCH_MAX_PLY + 1];
};

/* One ply's working memory. */
struct inarow_search_frame {
    struct inarow_network_state state;
    int killer;
    struct inarow_search_line line;
    struct inarow_state_undo undo; /* Of the move that led here. */
    struct move_order order;
};

struct inarow_searcher {
    struct inarow_search_shared *shared;
    bool leads;     /* Only the leading thread reads the clock and talks to the observer. */
    bool stopped;   /* From then on, scores mean nothing. */
    bool selective; /* Otherwise scores are exact as far as the depth goes. */
    int ply;
    uint64_t nodes; /* Not yet added to the shared count. */
    uint64_t nodes_between_checks;
    struct inarow_history history;
    struct inarow_state position;
    struct inarow_search_frame frames[SEARCH_MAX_PLY + 1];
};

/* Forgets all earlier searches. */
void inarow_searcher_begin(struct inarow_searcher *searcher, struct inarow_search_shared *shared,
                           const struct inarow_state *root, bool leads);

/* Adds the searcher's nodes to the shared count, and sets `stopped` if a limit is reached. */
void inarow_searcher_check_limits(struct inarow_searcher *searcher);

/* The score of the position as it stands. */
int inarow_searcher_estimate(struct inarow_searcher *searcher);

/* Fills in the ratings of the current frame's `order`. Call inarow_searcher_estimate() first. */
void inarow_searcher_rate(struct inarow_searcher *searcher);

/* The score of a legal move that makes no five, searched to `depth` beyond it. The `first` move
 * gets the whole window at once; others are first tried against `alpha`, and less deeply the
 * greater their surprise. If it is within the window, frames[ply + 1].line is what follows it. */
int inarow_searcher_try(struct inarow_searcher *searcher, struct ordered_move move, bool first,
                        int depth, int alpha, int beta);

static inline uint64_t inarow_searcher_nodes(const struct inarow_searcher *searcher)
{
    return atomic_load(&searcher->shared->nodes) + searcher->nodes;
}

static inline bool score_is_decided(int score)
{
    return score >= SCORE_DECIDED || score <= -SCORE_DECIDED;
}

/* A loss is never claimed before every move has been tried. */
static inline bool inarow_searcher_may_prune(const struct inarow_searcher *searcher,
                                             int best_so_far)
{
    return searcher->selective && best_so_far > -SCORE_DECIDED;
}

/* Moves with more surprise than this are pruned. */
int inarow_search_surprise_limit(int depth);

void inarow_search_line_join(struct inarow_search_line *line, int point,
                             const struct inarow_search_line *rest);

#endif
