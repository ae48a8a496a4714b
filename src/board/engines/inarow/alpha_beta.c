#include "board/engines/inarow/alpha_beta.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "board/engines/inarow/fours.h"
#include "board/engines/inarow/handset.h"

enum {
    SLOW_CHECK_NODES = 8,
    FAST_CHECK_NODES = 512,
    NOT_RECALLED = SCORE_WIN + 1,
    OUT_OF_REACH = INT_MAX / 2,

    /* In the units of ratings. */
    REDUCE_FROM = 280,
    PRUNE_FROM = 900,
    PRUNE_PER_PLY = 210,
    PRUNE_LATER_IN_DEFENCE = 200,
    KILLER_BONUS = 200,
    REPLY_BONUS = 200,

    /* In the units of depth. */
    DEFENCE_COST = SEARCH_PLY * 3 / 8,
    REDUCTION_PER_BIT = SEARCH_PLY * 5 / 8,
    LEAST_REDUCTION = SEARCH_PLY * 3 / 16,

    /* In the units of scores. */
    FUTILE_FROM = 25,
    FUTILE_PER_PLY = 100,
    FAR_BEHIND = 400,
};

static int search(struct inarow_searcher *searcher, int depth, int alpha, int beta);

static int win_in(const struct inarow_searcher *searcher, int plies)
{
    return SCORE_WIN - searcher->ply - plies;
}

/* The table counts the plies of a win from the position itself, not from the root. */
static int move_origin(int score, int plies)
{
    if (!score_is_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

void inarow_search_line_join(struct inarow_search_line *line, int point,
                             const struct inarow_search_line *rest)
{
    line->points[0] = (uint16_t)point;
    memcpy(line->points + 1, rest->points, (size_t)rest->length * sizeof *rest->points);
    line->length = rest->length + 1;
}

void inarow_searcher_check_limits(struct inarow_searcher *searcher)
{
    struct inarow_search_shared *shared = searcher->shared;
    uint64_t nodes = atomic_fetch_add(&shared->nodes, searcher->nodes) + searcher->nodes;
    searcher->nodes = 0;
    if (nodes >= shared->max_nodes ||
        (searcher->leads && board_budget_spent(&shared->budget, nodes)))
        atomic_store(&shared->stop, true);
    searcher->stopped = atomic_load(&shared->stop);

    /* The first nodes may each wait for a fresh page of the table, so they are checked often. */
    uint64_t usual =
        searcher->position.board.shape_table != NULL ? FAST_CHECK_NODES : SLOW_CHECK_NODES;
    searcher->nodes_between_checks = MIN(MIN(usual, nodes / 8), shared->max_nodes - nodes);
}

void inarow_searcher_begin(struct inarow_searcher *searcher, struct inarow_search_shared *shared,
                           const struct inarow_state *root, bool leads)
{
    searcher->leads = leads;
    searcher->shared = shared;
    searcher->selective = root->board.empties > EXHAUSTIVE_EMPTIES;
    searcher->ply = 0;
    searcher->nodes = 0;
    searcher->position = *root;
    searcher->frames[1].killer = LINE_NO_POINT;
    searcher->frames[2].killer = LINE_NO_POINT;
    memset(&searcher->history, 0, sizeof searcher->history);
    if (shared->network != NULL)
        inarow_network_start(shared->network, &root->board, &searcher->frames[0].state);
    inarow_searcher_check_limits(searcher);
}

static void follow_move(struct inarow_searcher *searcher)
{
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    if (searcher->shared->network != NULL)
        inarow_network_follow(searcher->shared->network, &searcher->position.board,
                              &frame->undo.board, &frame[-1].state, &frame->state);
}

int inarow_searcher_estimate(struct inarow_searcher *searcher)
{
    const struct inarow_network *network = searcher->shared->network;
    struct inarow_network_state *state = &searcher->frames[searcher->ply].state;
    int score = network != NULL ? inarow_network_score(network, &searcher->position, state)
                                : inarow_handset_score(&searcher->position);
    if (searcher->selective)
        score += inarow_history_correction(&searcher->history, &searcher->position);
    return MIN(MAX(score, -SCORE_MAX_ESTIMATE), SCORE_MAX_ESTIMATE);
}

void inarow_searcher_rate(struct inarow_searcher *searcher)
{
    const struct inarow_network *network = searcher->shared->network;
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    struct move_order *order = &frame->order;
    if (network != NULL)
        inarow_network_rate(network, &searcher->position, &frame->state, order->points,
                            order->count, order->ratings);
    else
        inarow_handset_rate(&searcher->position, order->points, order->count, order->ratings);
}

static void descend(struct inarow_searcher *searcher, int point)
{
    searcher->ply++;
    inarow_state_play(&searcher->position, point, &searcher->frames[searcher->ply].undo);
}

static void ascend(struct inarow_searcher *searcher)
{
    inarow_state_unplay(&searcher->position, &searcher->frames[searcher->ply].undo);
    searcher->ply--;
}

/* Each bit of surprise costs part of a ply, and more in a deep search. */
static int reduction(const struct inarow_searcher *searcher, int surprise, int depth)
{
    int per_bit = REDUCTION_PER_BIT + depth / 40;
    return searcher->selective ? MAX(surprise - REDUCE_FROM, 0) * per_bit / RATING_ONE : 0;
}

int inarow_search_surprise_limit(int depth)
{
    return PRUNE_FROM + PRUNE_PER_PLY * depth / SEARCH_PLY;
}

/* From which estimate on a position is so far above the window that `depth` more would hardly
 * bring it back. */
static int futile_from(const struct inarow_searcher *searcher, int depth, int beta)
{
    if (!searcher->selective || score_is_decided(beta))
        return OUT_OF_REACH;
    return beta + FUTILE_FROM + FUTILE_PER_PLY * depth / SEARCH_PLY;
}

static bool settles(struct table_entry entry, int depth, int beta)
{
    bool high = entry.score >= beta;
    if ((entry.bound & (high ? BOUND_LOWER : BOUND_UPPER)) == 0)
        return false;
    return entry.depth >= depth || (high ? entry.score : -entry.score) >= SCORE_DECIDED;
}

/* The score, if the table gives it, of a null-window search below the current position. Playing a
 * move and judging it cost far more than a look in the table, so the look comes first. */
static int recall(const struct inarow_searcher *searcher, uint64_t hash, int ply, int depth,
                  int beta)
{
    struct table_entry entry = inarow_table_probe(searcher->shared->table, hash);
    entry.score = move_origin(entry.score, -ply);
    if (settles(entry, depth, beta))
        return entry.score;
    if ((entry.bound & BOUND_LOWER) &&
        entry.score >= futile_from(searcher, depth - entry.depth, beta))
        return (entry.score + beta) / 2;
    return NOT_RECALLED;
}

/* A move that is being tried. It is played only once a search needs it. */
struct attempt {
    int point;
    uint64_t hash; /* After it. */
    int ply;       /* Likewise. */
};

static int search_after(struct inarow_searcher *searcher, const struct attempt *attempt, int depth,
                        int alpha, int beta)
{
    int score = beta - alpha == 1 ? recall(searcher, attempt->hash, attempt->ply, depth, -alpha)
                                  : NOT_RECALLED;
    if (score != NOT_RECALLED) {
        searcher->frames[attempt->ply].line.length = 0;
        return -score;
    }
    if (searcher->ply < attempt->ply)
        descend(searcher, attempt->point);
    return -search(searcher, depth, -beta, -alpha);
}

static uint64_t hash_after(const struct inarow_searcher *searcher, int point)
{
    return searcher->position.board.hash ^ inarow_stone_hash(point, searcher->position.side);
}

static ALWAYS_INLINE void prefetch_after(const struct inarow_searcher *searcher, int point)
{
    __builtin_prefetch(inarow_table_bucket(searcher->shared->table, hash_after(searcher, point)));
}

int inarow_searcher_try(struct inarow_searcher *searcher, struct ordered_move move, bool first,
                        int depth, int alpha, int beta)
{
    const struct attempt attempt = {
        .point = move.point,
        .hash = hash_after(searcher, move.point),
        .ply = searcher->ply + 1,
    };
    int score = alpha + 1;
    if (!first) {
        int reduced = depth - reduction(searcher, move.surprise, depth);
        if (depth > 0 && reduced < depth - LEAST_REDUCTION)
            score = search_after(searcher, &attempt, reduced, alpha, alpha + 1);
        if (score > alpha)
            score = search_after(searcher, &attempt, depth, alpha, alpha + 1);
    }
    if (first || (score > alpha && score < beta))
        score = search_after(searcher, &attempt, depth, alpha, beta);
    if (searcher->ply == attempt.ply)
        ascend(searcher);
    return score;
}

static enum table_bound bound_of(int score, int alpha, int beta)
{
    if (score >= beta)
        return BOUND_LOWER;
    return score > alpha ? BOUND_EXACT : BOUND_UPPER;
}

static void remember(const struct inarow_searcher *searcher, struct table_entry entry)
{
    entry.score = move_origin(entry.score, searcher->ply);
    inarow_table_store(searcher->shared->table, searcher->position.board.hash, entry);
}

/* Blocking a four costs no depth. */
static int search_block(struct inarow_searcher *searcher, int depth, int alpha, int beta)
{
    struct inarow_state *position = &searcher->position;
    struct inarow_board *board = &position->board;
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    int attacker = !position->side;
    if (inarow_count(board, attacker, THREAT_FIVE) > 1)
        return -win_in(searcher, 2);

    /* The four was made by the last move, unless it stood at the root. */
    int block = inarow_completion(board, position->recent[0], attacker);
    if (block == LINE_NO_POINT)
        block = inarow_find(board, attacker, THREAT_FIVE);
    if (inarow_forbidden(board, block, position->side))
        return -win_in(searcher, 2);

    prefetch_after(searcher, block);
    follow_move(searcher);
    int score =
        inarow_searcher_try(searcher, (struct ordered_move){block, 0}, true, depth, alpha, beta);
    if (beta - alpha > 1)
        inarow_search_line_join(&frame->line, block, &frame[1].line);
    if (!searcher->stopped)
        remember(searcher,
                 (struct table_entry){block, score, MAX(depth, 0), bound_of(score, alpha, beta)});
    return score;
}

/* The state of the loop over one position's moves. */
struct node {
    bool defending; /* Against an open three. */
    int depth;
    int estimate;
    int alpha, beta;
    int best_score;
    int best_point;
    int tried;
    uint16_t first_tried[16];
};

static void learn_from_cut(struct inarow_searcher *searcher, const struct node *node)
{
    searcher->frames[searcher->ply].killer = node->best_point;
    inarow_history_note_cut(&searcher->history, &searcher->position, node->best_point,
                            node->first_tried, MIN(node->tried - 1, (int)COUNT(node->first_tried)),
                            MAX(node->depth, SEARCH_PLY));
}

/* Returns whether the node is finished. */
static bool try_move(struct inarow_searcher *searcher, struct node *node, struct ordered_move move)
{
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    if (inarow_forbidden(&searcher->position.board, move.point, searcher->position.side))
        return false;

    int depth = node->depth - (node->defending ? DEFENCE_COST : SEARCH_PLY);
    int score =
        inarow_searcher_try(searcher, move, node->tried == 0, depth, node->alpha, node->beta);
    if (node->tried < (int)COUNT(node->first_tried))
        node->first_tried[node->tried] = (uint16_t)move.point;
    node->tried++;
    node->best_score = MAX(node->best_score, score);
    if (score > node->alpha) {
        node->best_point = move.point;
        if (score >= node->beta) {
            learn_from_cut(searcher, node);
            return true;
        }
        node->alpha = score;
        inarow_search_line_join(&frame->line, move.point, &frame[1].line);
    }
    return searcher->stopped;
}

/* The further the estimate is below the window, the less an unlikely move can be expected to help.
 */
static int surprise_limit_of(const struct node *node)
{
    const int limit = inarow_search_surprise_limit(node->depth);
    if (node->defending)
        return limit + PRUNE_LATER_IN_DEFENCE;
    if (score_is_decided(node->alpha))
        return limit;
    return limit - MIN(MAX(node->alpha - node->estimate, 0), FAR_BEHIND);
}

static void order_moves(struct inarow_searcher *searcher, const struct node *node)
{
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    struct move_order *order = &frame->order;
    const int16_t *history = searcher->history.cuts[searcher->position.side];
    int count = inarow_state_candidates(&searcher->position, order->points);
    int killer = frame->killer;
    int reply = searcher->history.replies[searcher->position.side][searcher->position.recent[0]];

    order->count = count;
    inarow_searcher_rate(searcher);
    for (int i = 0; i < count; i++) {
        int point = order->points[i];
        order->ratings[i] += history[point] * 3 / 4 + (point == killer) * KILLER_BONUS +
                             (point == reply) * REPLY_BONUS;
    }
    inarow_order_begin(order, surprise_limit_of(node));
    for (int i = 0; i < order->likely; i++)
        prefetch_after(searcher, inarow_order_point(order, i));
}

static void try_moves(struct inarow_searcher *searcher, struct node *node, int hinted)
{
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    if (searcher->position.board.cell[hinted] == LINE_EMPTY &&
        try_move(searcher, node, (struct ordered_move){hinted, 0}))
        return;

    order_moves(searcher, node);
    struct ordered_move move;
    while (inarow_order_next(&frame->order, !inarow_searcher_may_prune(searcher, node->best_score),
                             &move))
        if (move.point != hinted && try_move(searcher, node, move))
            return;
}

/* A bound says something of the estimate only if that lies on its wrong side. */
static void learn_from_score(struct inarow_searcher *searcher, const struct node *node,
                             enum table_bound bound)
{
    const int error = node->best_score - node->estimate;
    if (!score_is_decided(node->best_score) && (bound & (error > 0 ? BOUND_LOWER : BOUND_UPPER)))
        inarow_history_note_error(&searcher->history, &searcher->position, error, node->depth);
}

static int search_moves(struct inarow_searcher *searcher, int depth, int alpha, int beta,
                        int hinted, int estimate)
{
    const struct inarow_board *board = &searcher->position.board;
    struct node node = {
        .defending = inarow_has(board, !searcher->position.side, THREAT_OPEN_FOUR),
        .depth = depth,
        .estimate = estimate,
        .alpha = alpha,
        .beta = beta,
        .best_score = -SCORE_WIN,
        .best_point = hinted,
    };
    try_moves(searcher, &node, hinted);
    if (searcher->stopped)
        return 0;

    /* The moves that were left out lose to the open four; with none, all points are forbidden. */
    if (node.defending)
        node.best_score = MAX(node.best_score, -win_in(searcher, 4));
    else if (node.tried == 0)
        node.best_score = 0;

    const enum table_bound bound = bound_of(node.best_score, alpha, beta);
    learn_from_score(searcher, &node, bound);
    /* So selective a search overstates how far above the window it is. */
    if (searcher->selective && bound == BOUND_LOWER && !score_is_decided(node.best_score) &&
        !score_is_decided(beta))
        node.best_score -= (node.best_score - beta) / 3;
    remember(searcher, (struct table_entry){node.best_point, node.best_score, depth, bound});
    return node.best_score;
}

/* The score of a win by fours, or 0. */
static int win_by_fours(struct inarow_searcher *searcher)
{
    struct inarow_state *position = &searcher->position;
    int plies = inarow_fours_quick_win(&position->board, position->side, &searcher->nodes);
    return plies > 0 ? win_in(searcher, plies) : 0;
}

/* Stores, as an entry of depth 0, what a position is worth without a search of its moves. That is
 * exact once it is known to have no win by fours. */
static void remember_leaf(const struct inarow_searcher *searcher, int score, enum table_bound bound)
{
    remember(searcher, (struct table_entry){.score = score, .bound = bound});
}

static int search_leaf(struct inarow_searcher *searcher, int beta)
{
    follow_move(searcher);
    int score = inarow_searcher_estimate(searcher);
    int win = score < beta ? win_by_fours(searcher) : 0;
    remember_leaf(searcher, win > 0 ? win : score,
                  score < beta && win == 0 ? BOUND_EXACT : BOUND_LOWER);
    return win > 0 ? win : score;
}

static int search_branch(struct inarow_searcher *searcher, int depth, int alpha, int beta)
{
    bool principal = beta - alpha > 1;
    struct table_entry entry =
        inarow_table_probe(searcher->shared->table, searcher->position.board.hash);
    bool first_visit = entry.depth == 0 && entry.bound != BOUND_EXACT;

    prefetch_after(searcher, entry.point);
    follow_move(searcher);
    const int futile = principal ? OUT_OF_REACH : futile_from(searcher, depth, beta);
    const int estimate = inarow_searcher_estimate(searcher);
    if (!searcher->selective)
        return search_moves(searcher, depth, alpha, beta, entry.point, estimate);
    if (estimate >= futile) {
        if (entry.bound == BOUND_NONE)
            remember_leaf(searcher, estimate, BOUND_LOWER);
        return (estimate + beta) / 2;
    }

    int win = first_visit || principal ? win_by_fours(searcher) : 0;
    if (win == 0)
        return search_moves(searcher, depth, alpha, beta, entry.point, estimate);

    /* The moves may show a sooner win, but being pruned they may also miss this one. */
    if (win >= beta)
        return win;
    int score = search_moves(searcher, depth, MAX(alpha, win - 1), beta, entry.point, estimate);
    return MAX(score, win);
}

static int search(struct inarow_searcher *searcher, int depth, int alpha, int beta)
{
    struct inarow_state *position = &searcher->position;
    struct inarow_search_frame *frame = &searcher->frames[searcher->ply];
    frame->line.length = 0;
    if (++searcher->nodes >= searcher->nodes_between_checks)
        inarow_searcher_check_limits(searcher);
    if (searcher->stopped || position->board.empties == 0)
        return 0;

    if (inarow_has(&position->board, position->side, THREAT_FIVE))
        return win_in(searcher, 1);
    if (searcher->ply + 2 > SEARCH_MAX_PLY)
        return search_leaf(searcher, -SCORE_WIN);
    frame[2].killer = LINE_NO_POINT;
    if (inarow_has(&position->board, !position->side, THREAT_FIVE))
        return search_block(searcher, depth, alpha, beta);
    if (inarow_state_has_open_four(position))
        return win_in(searcher, 3);

    /* No win is nearer than five plies now, and no loss nearer than four. */
    if (alpha >= win_in(searcher, 5))
        return win_in(searcher, 5);
    if (beta <= -win_in(searcher, 4))
        return -win_in(searcher, 4);
    return depth <= 0 ? search_leaf(searcher, beta) : search_branch(searcher, depth, alpha, beta);
}
