#include "board/engines/inarow/root.h"

#include <limits.h>

#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/root_fours.h"

enum {
    MAX_DEPTH = TABLE_MAX_DEPTH / SEARCH_PLY,
    ROOT_SURPRISE_LIMIT = 8 * RATING_ONE,
    ASPIRATION = 32,      /* The first window, each side of the last score. */
    ONLY_MOVE_DEPTH = 4,  /* Enough for a rough score. */
    DECIDED_DEPTHS = 3,   /* Spent on looking for a sooner win or a later loss. */
    FOURS_FROM_DEPTH = 3, /* Shallower searches are meant to be weak, and overlook long wins. */
    FOURS_ONE_IN = 8,
};

enum urgency { URGENCY_NONE, URGENCY_CANDIDATE, URGENCY_BLOCK, URGENCY_FIVE };

static void mark_urgency(struct inarow_state *position, uint8_t urgency[LINE_POINTS])
{
    const struct inarow_board *board = &position->board;
    uint16_t points[LINE_MAX_AREA + 1];

    memset(urgency, URGENCY_NONE, LINE_POINTS);
    if (board->empties == board->rules.width * board->rules.height &&
        board->empties > EXHAUSTIVE_EMPTIES) {
        urgency[inarow_point(board->rules.width / 2, board->rules.height / 2)] = URGENCY_CANDIDATE;
        return;
    }
    for (int i = inarow_state_candidates(position, points); i-- > 0;)
        urgency[points[i]] = URGENCY_CANDIDATE;
    for (int i = inarow_list(board, !position->side, THREAT_FIVE, points); i-- > 0;)
        urgency[points[i]] = URGENCY_BLOCK;
    for (int i = inarow_list(board, position->side, THREAT_FIVE, points); i-- > 0;)
        urgency[points[i]] = URGENCY_FIVE;
}

/* Lists the most urgent choices by their ratings and then, to be scored, the others. */
static void list_moves(struct inarow_root *root, const struct board_move_list *choices)
{
    struct inarow_searcher *searcher = &root->searcher;
    struct move_order *order = &searcher->frames[0].order;
    uint8_t urgency[LINE_POINTS];
    int estimate = inarow_searcher_estimate(searcher);

    mark_urgency(&searcher->position, urgency);
    root->count = 0;
    for (int level = URGENCY_FIVE; level >= 0 && (root->count == 0 || root->score_all); level--) {
        order->count = 0;
        for (int i = 0; i < choices->count; i++)
            if (urgency[inarow_point_of(choices->moves[i])] == level)
                order->points[order->count++] = (uint16_t)inarow_point_of(choices->moves[i]);
        int score = level == URGENCY_FIVE ? SCORE_WIN - 1 : estimate;
        inarow_searcher_rate(searcher);
        inarow_order_begin(order, ROOT_SURPRISE_LIMIT);
        for (struct ordered_move move; inarow_order_next(order, true, &move);)
            root->moves[root->count++] = (struct inarow_root_move){move, score, score, false};
    }
}

static int score_move(struct inarow_root *root, int index, bool first, int depth, int alpha,
                      int beta)
{
    struct inarow_searcher *searcher = &root->searcher;
    const struct inarow_state *position = &searcher->position;
    struct ordered_move move = root->moves[index].move;
    searcher->frames[1].line.length = 0;
    if (position->board.threat[position->side][move.point] == THREAT_FIVE)
        return SCORE_WIN - 1;
    return inarow_searcher_try(searcher, move, first, depth - SEARCH_PLY, alpha, beta);
}

static void promote(struct inarow_root *root, int index)
{
    struct inarow_root_move best = root->moves[index];
    best.move.surprise = 0;
    memmove(root->moves + 1, root->moves, (size_t)index * sizeof best);
    root->moves[0] = best;
}

/* The first depth looks at every move. One that proves better is adopted at once, so that an
 * unfinished depth is not wasted. */
static int search_window(struct inarow_root *root, int depth, int alpha, int beta)
{
    int best = -SCORE_WIN;
    int limit = depth > SEARCH_PLY ? inarow_search_surprise_limit(depth + SEARCH_PLY) : INT_MAX;
    for (int i = 0; i < root->count && alpha < beta; i++) {
        if (root->moves[i].move.surprise > limit &&
            inarow_searcher_may_prune(&root->searcher, best))
            continue;
        int score = score_move(root, i, i == 0, depth, alpha, beta);
        if (root->searcher.stopped)
            break;
        best = MAX(best, score);
        if (score > alpha || (i > 0 && root->moves[i].score < SCORE_DECIDED))
            root->moves[i].score = score;
        if (score > alpha) {
            alpha = score;
            promote(root, i);
            inarow_search_line_join(&root->line, root->moves[0].move.point,
                                    &root->searcher.frames[1].line);
            root->depth = depth / SEARCH_PLY;
        }
    }
    return best;
}

static void search_best(struct inarow_root *root, int depth)
{
    int guess = root->moves[0].score;
    /* A deeper search prunes other moves and may miss a known win, so it seeks only sooner ones. */
    if (guess >= SCORE_DECIDED && root->depth > 0) {
        search_window(root, depth, guess, SCORE_WIN);
        root->depth = root->searcher.stopped ? root->depth : depth / SEARCH_PLY;
        return;
    }

    int margin = depth < 4 * SEARCH_PLY || score_is_decided(guess) ? 2 * SCORE_WIN : ASPIRATION;
    int alpha = MAX(guess - margin, -SCORE_WIN);
    int beta = MIN(guess + margin, SCORE_WIN);

    for (;;) {
        int score = search_window(root, depth, alpha, beta);
        if (root->searcher.stopped || (score > alpha && score < beta))
            return;
        margin = score_is_decided(score) ? 2 * SCORE_WIN : 2 * margin;
        if (score <= alpha)
            alpha = MAX(score - margin, -SCORE_WIN);
        else
            beta = MIN(score + margin, SCORE_WIN);
    }
}

/* Scores of different depths do not compare, so an unfinished depth is dropped. */
static void search_all(struct inarow_root *root, int depth)
{
    struct inarow_search_line line = {0};
    int best = 0;
    for (int i = 0; i < root->count; i++) {
        root->moves[i].pending = score_move(root, i, true, depth, -SCORE_WIN, SCORE_WIN);
        if (root->searcher.stopped)
            return;
        if (root->moves[i].score >= SCORE_DECIDED &&
            root->moves[i].score > root->moves[i].pending) {
            root->moves[i].pending = root->moves[i].score;
            root->searcher.frames[1].line.length = 0;
        }
        if (i == 0 || root->moves[i].pending > root->moves[best].pending) {
            best = i;
            inarow_search_line_join(&line, root->moves[i].move.point,
                                    &root->searcher.frames[1].line);
        }
    }
    for (int i = 0; i < root->count; i++)
        root->moves[i].score = root->moves[i].pending;
    promote(root, best);
    root->line = line;
    root->depth = depth / SEARCH_PLY;
}

static int count_undecided(const struct inarow_root *root)
{
    int count = 0;
    for (int i = 0; i < root->count; i++)
        count += !score_is_decided(root->moves[i].score);
    return count;
}

/* Whether more depth could change nothing that matters. */
static bool is_deep_enough(struct inarow_root *root, const struct limits *limits)
{
    int undecided = count_undecided(root);
    if (!root->searcher.selective)
        return false;
    if (root->score_all ? undecided == 0 : score_is_decided(root->moves[0].score)) {
        root->decided_depth = root->decided_depth > 0 ? root->decided_depth : root->depth;
        return root->depth >= root->decided_depth + DECIDED_DEPTHS;
    }
    root->decided_depth = 0;
    return undecided == 1 && !root->score_all && limits->depth == 0 &&
           root->depth >= ONLY_MOVE_DEPTH;
}

/* The selective search can miss a long win by fours, so after each depth a complete search for one
 * gets a share of the nodes. Returns whether it has nothing left to do. */
static bool search_fours(struct inarow_root *root)
{
    struct inarow_searcher *searcher = &root->searcher;
    if (!searcher->selective || (!root->score_all && root->moves[0].score >= SCORE_DECIDED))
        return true;
    if (root->depth < FOURS_FROM_DEPTH)
        return false;

    uint64_t used = inarow_searcher_nodes(searcher);
    uint64_t last_node = used + used / FOURS_ONE_IN + (UINT64_C(1) << MIN(root->depth + 2, 16));
    for (int i = 0; i < root->count; i++) {
        struct inarow_root_move *move = &root->moves[i];
        struct inarow_search_line line;
        if (move->fours_settled || move->score >= SCORE_DECIDED)
            continue;
        int plies = inarow_root_fours(searcher, move->move.point, last_node, &line);
        if (plies == ROOT_FOURS_UNFINISHED)
            return false;
        move->fours_settled = true;
        move->score = plies > 0 ? SCORE_WIN - plies : move->score;
        if (plies > 0 && (i == 0 || move->score > root->moves[0].score)) {
            promote(root, i);
            root->line = line;
        }
    }
    return true;
}

void inarow_root_report(const struct inarow_root *root, struct analysis *analysis)
{
    const struct inarow_searcher *searcher = &root->searcher;
    analysis->best = inarow_square_of(root->moves[0].move.point);
    analysis->score = score_for((enum side)searcher->position.side, root->moves[0].score);
    analysis->depth = root->depth;
    analysis->nodes = inarow_searcher_nodes(searcher);
    analysis->has_score = analysis->has_nodes = true;
    analysis->pv.count = 0;
    for (int i = 0; i < root->line.length; i++)
        board_move_list_add(&analysis->pv, inarow_square_of(root->line.points[i]));
}

static void tell_observer(const struct inarow_root *root, const struct board_request *request)
{
    struct analysis so_far;
    analysis_clear(&so_far);
    inarow_root_report(root, &so_far);
    board_request_found(request, &so_far);
}

void inarow_root_search(struct inarow_root *root, struct inarow_search_shared *shared,
                        const struct inarow_state *position, bool score_all, unsigned thread)
{
    const struct board_request *request = shared->budget.request;
    struct inarow_searcher *searcher = &root->searcher;

    inarow_searcher_begin(searcher, shared, position, thread == 0);
    root->score_all = score_all;
    root->depth = root->decided_depth = 0;
    list_moves(root, request->choices);
    root->line = (struct inarow_search_line){1, {(uint16_t)root->moves[0].move.point}};

    int last = MIN(position->board.empties, MAX_DEPTH);
    if (request->limits.depth > 0)
        last = MIN(last, request->limits.depth);
    /* Helpers search a little deeper, each by its own amount, so that their paths differ. */
    int extra = (int)(thread * (SEARCH_PLY / 2 + 1) % (2 * SEARCH_PLY));
    for (int plies = 1; plies <= last && !searcher->stopped; plies++) {
        (score_all ? search_all : search_best)(root, plies * SEARCH_PLY + extra);
        if (searcher->leads && !searcher->stopped) {
            bool settled = search_fours(root);
            tell_observer(root, request);
            if (settled && is_deep_enough(root, &request->limits))
                break;
        }
    }
    inarow_searcher_check_limits(searcher);
    if (searcher->leads)
        atomic_store(&shared->stop, true);
}
