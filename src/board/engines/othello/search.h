/* The tree search: principal-variation search to a depth, null-window search to the end, and
 * ProbCut in both. Its parts are search.c, probcut.c, order.c and team.c, and root.c drives it. */
#ifndef BOARD_ENGINES_OTHELLO_SEARCH_H
#define BOARD_ENGINES_OTHELLO_SEARCH_H

#include <pthread.h>
#include <stdatomic.h>

#include "board/engines/othello/judge.h"
#include "board/engines/othello/transpositions.h"
#include "board/engines/request.h"

/* A position, and how to search it. */
struct othello_task {
    struct othello_position position;
    uint64_t moves;
    int empties;
    int depth; /* Equal to `empties` unless it is an estimate. A pass takes none. */
    enum othello_level level;
};

/* A task whose moves are being tried. */
struct othello_node {
    struct othello_children children;
    struct othello_task task;
    uint8_t order[OTHELLO_SQUARES]; /* Indexes of `children`. */
    int tried;                      /* How many of `order` some thread has taken. */
    int alpha, beta;
    int best_score, best_move;

    /* Once it is shared, the team's lock guards the four fields above and these. */
    const struct othello_node *parent; /* The nearest shared node above it. */
    struct othello_node *next_open;
    int helpers;
    atomic_bool refuted;
};

struct othello_team {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct othello_node *open; /* The nodes that a thread may join. */
    int waiting;
    bool dismissed;
};

/* What the threads of one search have in common. */
struct othello_search {
    const struct othello_kernels *kernels;
    struct othello_model model; /* Estimates and selective levels need its weights. */
    uint64_t area;
    struct othello_table table;
    struct othello_team *team; /* NULL with one thread. */

    const struct board_budget *budget; /* NULL for no limits. */
    uint64_t nodes_per_check;          /* How often each thread asks it. */
    atomic_bool checking;              /* Some thread is asking it. */
    atomic_bool stopped;
    _Atomic uint64_t nodes; /* As far as the threads have reported them. */
};

/* What each thread has to itself. */
struct othello_worker {
    struct othello_search *search;
    const struct othello_node *shared; /* The nearest shared node above the present one. */
    struct othello_judge judge;
    struct othello_ending ending; /* Its `nodes` are those not yet reported. */
};

/* Readies a search, whose table must be reset too, for a new position. */
void othello_search_start(struct othello_search *search, const struct board_budget *budget);

/* Readies a worker, zeroed or used before, for a new search. */
void othello_worker_start(struct othello_worker *worker, struct othello_search *search);

/* Adds the worker's nodes to those of the search, and returns the sum. */
uint64_t othello_worker_report(struct othello_worker *worker);

/* The same sum, with no effect on when the limits are checked. */
static inline uint64_t othello_worker_nodes(const struct othello_worker *worker)
{
    return atomic_load(&worker->search->nodes) + worker->ending.nodes;
}

/* While this holds, the worker's searches return scores that mean nothing. */
static inline bool othello_abandoned(const struct othello_worker *worker)
{
    for (const struct othello_node *node = worker->shared; node != NULL; node = node->parent)
        if (atomic_load_explicit(&node->refuted, memory_order_relaxed))
            return true;
    return atomic_load_explicit(&worker->search->stopped, memory_order_relaxed);
}

/* Fail-soft: a score outside (alpha, beta) is a bound. A search to the end needs a null window. */
int othello_search(struct othello_worker *worker, const struct othello_task *task, int alpha,
                   int beta);

/* The same for a task whose `moves` may be only some of the legal ones, but not none. `*move` is
 * tried first, and is replaced by any that beats `alpha` and those before it. */
int othello_search_root(struct othello_worker *worker, const struct othello_task *task, int alpha,
                        int beta, int *move);

/* What an estimate of depth 0 is worth by the patterns alone. */
int othello_standing(struct othello_worker *worker, const struct othello_task *task);

static inline struct othello_task othello_child_task(const struct othello_node *node, int child)
{
    const struct othello_children *children = &node->children;
    return (struct othello_task){
        .position =
            othello_after(node->task.position, children->square[child], children->flips[child]),
        .moves = children->replies[child],
        .empties = node->task.empties - 1,
        .depth = node->task.depth - 1,
        .level = node->task.level,
    };
}

/* Searches the move at `place` in the node's order. Reads nothing that the team's lock guards. */
int othello_try_move(struct othello_worker *worker, const struct othello_node *node, int place,
                     int alpha);

void othello_take_score(struct othello_node *node, int place, int score);

static inline bool othello_moves_remain(const struct othello_node *node)
{
    return node->tried < node->children.count && node->best_score < node->beta;
}

#endif
