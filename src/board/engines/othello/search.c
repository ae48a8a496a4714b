#include "board/engines/othello/search.h"

#include <string.h>

#include "base/util.h"
#include "board/engines/othello/order.h"
#include "board/engines/othello/probcut.h"
#include "board/engines/othello/team.h"

enum {
    MOST_NODES_PER_CHECK = 1024,
    /* The table that a round may need, for each node of the rounds before it. */
    ESTIMATE_BYTES_PER_NODE = 16,
    ENDING_BYTES_PER_NODE = 128,
    NO_CUTOFF = OTHELLO_INFINITY + 1,
};

/* From how deep a node is worth sharing with other threads, or looking up its children for. */
enum { SHARED_DEPTH = 6, SHARED_EMPTIES = 14, LOOKED_UP_DEPTH = 5 };

void othello_search_start(struct othello_search *search, const struct board_budget *budget)
{
    uint64_t limit = budget->request->limits.nodes;
    search->budget = budget;
    search->nodes_per_check =
        limit > 0 ? MIN(limit / 64, MOST_NODES_PER_CHECK) : MOST_NODES_PER_CHECK;
    atomic_store(&search->nodes, 0);
    atomic_store(&search->stopped, false);
}

void othello_worker_start(struct othello_worker *worker, struct othello_search *search)
{
    struct othello_ending *ending = &worker->ending;
    worker->search = search;
    worker->shared = NULL;
    othello_judge_start(&worker->judge, search->kernels, &search->model, search->area);
    ending->area = search->area;
    ending->area_squares = othello_count(search->area);
    ending->model = search->model;
    ending->nodes = 0;
    if (++ending->generation == 0) {
        memset(ending->cache, 0, sizeof ending->cache);
        ending->generation = 1;
    }
}

uint64_t othello_worker_report(struct othello_worker *worker)
{
    uint64_t fresh = worker->ending.nodes;
    worker->ending.nodes = 0;
    return fresh + atomic_fetch_add_explicit(&worker->search->nodes, fresh, memory_order_relaxed);
}

static bool must_stop(struct othello_worker *worker)
{
    struct othello_search *search = worker->search;
    if (search->budget != NULL && worker->ending.nodes >= search->nodes_per_check &&
        !atomic_exchange(&search->checking, true)) {
        if (board_budget_spent(search->budget, othello_worker_report(worker)))
            atomic_store(&search->stopped, true);
        atomic_store(&search->checking, false);
    }
    return othello_abandoned(worker);
}

static int search_pass(struct othello_worker *worker, const struct othello_task *task, int alpha,
                       int beta)
{
    struct othello_task passed = *task;
    passed.position = othello_after_pass(task->position);
    passed.moves = worker->search->kernels->moves(passed.position, worker->search->area);
    if (passed.moves == 0)
        return OTHELLO_DISC * othello_final_margin(task->position, task->empties);
    return -othello_search(worker, &passed, -beta, -alpha);
}

static int refine(struct othello_worker *worker, const struct othello_task *task, int alpha,
                  int beta)
{
    return othello_judge_refined(&worker->judge, task->position, task->moves, alpha, beta);
}

/* One ply above the leaves, the table and a full ordering would cost more than they save.
 * The move that leaves the fewest replies goes first. */
static int search_leaves(struct othello_worker *worker, const struct othello_task *task, int alpha,
                         int beta)
{
    const struct othello_search *search = worker->search;
    struct othello_node node;
    node.task = *task;
    search->kernels->expand(task->position, task->moves, search->area, &node.children);
    int first = 0;
    for (int child = 1; child < node.children.count; child++)
        first = node.children.mobility[child] < node.children.mobility[first] ? child : first;

    int best = -OTHELLO_INFINITY;
    for (int place = 0; place < node.children.count && best < beta; place++) {
        int child = place == 0 ? first : place - (place <= first);
        struct othello_task leaf = othello_child_task(&node, child);
        int score = leaf.moves != 0 ? -refine(worker, &leaf, -beta, -MAX(alpha, best))
                                    : -search_pass(worker, &leaf, -beta, OTHELLO_INFINITY);
        best = MAX(best, score);
        worker->ending.nodes++;
    }
    return best;
}

static int stability_cutoff(const struct othello_worker *worker, const struct othello_task *task,
                            int alpha)
{
    const struct othello_search *search = worker->search;
    int squares = worker->ending.area_squares;
    /* The earlier it is, the fewer discs are stable, and the higher the bound that they give. */
    if (alpha < OTHELLO_DISC * task->empties * squares / 48)
        return NO_CUTOFF;
    int lost = othello_count(search->kernels->stable(task->position, search->area));
    int most = OTHELLO_DISC * (squares - 2 * lost);
    return most <= alpha ? most : NO_CUTOFF;
}

static bool applies(struct othello_finding finding, const struct othello_task *task)
{
    return finding.present && finding.depth >= task->depth && finding.level >= task->level;
}

static int table_cutoff(struct othello_finding finding, const struct othello_task *task, int alpha,
                        int beta)
{
    if (!applies(finding, task))
        return NO_CUTOFF;
    if (finding.lower >= beta || finding.lower == finding.upper)
        return finding.lower;
    return finding.upper <= alpha ? finding.upper : NO_CUTOFF;
}

static int probable_cutoff(struct othello_worker *worker, const struct othello_task *task, int beta)
{
    const struct othello_probe probe = othello_probe_for(task->level, task->depth, task->empties);
    const bool estimate = task->level == OTHELLO_ESTIMATE;
    struct othello_task shallow = *task;
    shallow.level = OTHELLO_ESTIMATE;
    shallow.depth = probe.depth;

    const int high = beta - probe.gain + probe.margin;
    const int low = beta - 1 - probe.gain - probe.margin;
    const int standing = refine(worker, task, low, high);
    if (standing >= high - probe.slack && high < OTHELLO_SCORE_MAX &&
        (probe.depth == 0 || othello_search(worker, &shallow, high - 1, high) >= high))
        return estimate ? beta : -othello_margin_at_most(-beta);
    if (standing <= low + probe.slack && low > -OTHELLO_SCORE_MAX &&
        (probe.depth == 0 || othello_search(worker, &shallow, low, low + 1) <= low))
        return estimate ? beta - 1 : othello_margin_at_most(beta - 1);
    return NO_CUTOFF;
}

/* Settles the node if the table already holds a move that refutes it. */
static void look_up_children(const struct othello_search *search, struct othello_node *node)
{
    const struct othello_table *table = &search->table;
    for (int child = 0; child < node->children.count; child++) {
        struct othello_task task = othello_child_task(node, child);
        __builtin_prefetch(othello_table_bucket(table, task.position, task.level));
    }
    if (node->task.depth <
        (node->task.level == OTHELLO_ESTIMATE ? LOOKED_UP_DEPTH : OTHELLO_ENDING_EMPTIES + 2))
        return;
    for (int child = 0; child < node->children.count; child++) {
        struct othello_task task = othello_child_task(node, child);
        struct othello_finding finding = othello_table_find(table, task.position, task.level);
        if (applies(finding, &task) && -finding.upper >= node->beta) {
            node->best_score = -finding.upper;
            node->best_move = node->children.square[child];
            return;
        }
    }
}

int othello_try_move(struct othello_worker *worker, const struct othello_node *node, int place,
                     int alpha)
{
    struct othello_task task = othello_child_task(node, node->order[place]);
    if (place > 0 && alpha + 1 < node->beta) {
        int score = -othello_search(worker, &task, -alpha - 1, -alpha);
        if (score <= alpha || score >= node->beta)
            return score;
    }
    return -othello_search(worker, &task, -node->beta, -alpha);
}

void othello_take_score(struct othello_node *node, int place, int score)
{
    node->best_score = MAX(node->best_score, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_move = node->children.square[node->order[place]];
    }
}

static void try_next_move(struct othello_worker *worker, struct othello_node *node)
{
    int place = node->tried++;
    int score = othello_try_move(worker, node, place, node->alpha);
    if (othello_abandoned(worker))
        node->tried = node->children.count;
    else
        othello_take_score(node, place, score);
}

/* Puts `move` first. Returns false if it is none of the node's. */
static bool start_order(struct othello_node *node, int move)
{
    bool found = false;
    for (int child = 0; child < node->children.count; child++) {
        node->order[child] = (uint8_t)child;
        if (node->children.square[child] == move) {
            node->order[child] = node->order[0];
            node->order[0] = (uint8_t)child;
            found = true;
        }
    }
    return found;
}

static void search_moves(struct othello_worker *worker, struct othello_node *node, int first_move)
{
    const struct othello_task *task = &node->task;
    bool hinted = start_order(node, first_move);
    if (!hinted)
        othello_order_moves(worker, node);
    try_next_move(worker, node);
    if (!othello_moves_remain(node))
        return;
    if (hinted)
        othello_order_moves(worker, node);

    if (worker->search->team != NULL &&
        task->depth >= (task->level == OTHELLO_ESTIMATE ? SHARED_DEPTH : SHARED_EMPTIES))
        othello_team_share(worker, node);
    else
        while (othello_moves_remain(node))
            try_next_move(worker, node);
}

static void open_node(const struct othello_search *search, struct othello_node *node,
                      const struct othello_task *task, int alpha, int beta)
{
    search->kernels->expand(task->position, task->moves, search->area, &node->children);
    node->task = *task;
    node->tried = 0;
    node->alpha = alpha;
    node->beta = beta;
    node->best_score = -OTHELLO_INFINITY;
    node->best_move = OTHELLO_NO_MOVE;
}

static int search_inner(struct othello_worker *worker, const struct othello_task *task, int alpha,
                        int beta)
{
    struct othello_search *search = worker->search;
    struct othello_finding known = othello_table_find(&search->table, task->position, task->level);
    int cutoff = table_cutoff(known, task, alpha, beta);
    if (cutoff == NO_CUTOFF && task->level != OTHELLO_ESTIMATE)
        cutoff = stability_cutoff(worker, task, alpha);
    if (cutoff == NO_CUTOFF && task->level != OTHELLO_EXACT && alpha + 1 == beta)
        cutoff = probable_cutoff(worker, task, beta);
    if (cutoff != NO_CUTOFF)
        return cutoff;

    struct othello_node node;
    open_node(search, &node, task, alpha, beta);
    if (task->depth > 2)
        look_up_children(search, &node);
    if (othello_moves_remain(&node))
        search_moves(worker, &node, known.move);
    if (othello_abandoned(worker))
        return alpha;

    struct othello_finding found = {
        .lower = (int16_t)(node.best_score > alpha ? node.best_score : -OTHELLO_INFINITY),
        .upper = (int16_t)(node.best_score < beta ? node.best_score : OTHELLO_INFINITY),
        .move = (uint8_t)node.best_move,
        .depth = (uint8_t)task->depth,
        .level = (uint8_t)task->level,
    };
    othello_table_store(&search->table, task->position, found);
    return node.best_score;
}

static int search_ending(struct othello_worker *worker, const struct othello_task *task, int alpha)
{
    int discs = othello_margin_at_most(alpha) / OTHELLO_DISC;
    return OTHELLO_DISC *
           worker->search->kernels->solve(&worker->ending, task->position, task->moves, discs);
}

int othello_search(struct othello_worker *worker, const struct othello_task *task, int alpha,
                   int beta)
{
    const bool estimate = task->level == OTHELLO_ESTIMATE;
    if (!estimate && task->empties >= OTHELLO_ENDING_LEAST_EMPTIES &&
        task->empties <= OTHELLO_ENDING_EMPTIES)
        return must_stop(worker) ? alpha : search_ending(worker, task, alpha);
    worker->ending.nodes++;
    if (task->moves == 0)
        return search_pass(worker, task, alpha, beta);
    if (alpha >= OTHELLO_DISC * worker->ending.area_squares)
        return alpha;
    if (estimate && task->depth == 0)
        return refine(worker, task, alpha, beta);
    if (estimate && task->depth == 1) {
        int cutoff = alpha + 1 == beta ? probable_cutoff(worker, task, beta) : NO_CUTOFF;
        return cutoff != NO_CUTOFF ? cutoff : search_leaves(worker, task, alpha, beta);
    }
    return must_stop(worker) ? alpha : search_inner(worker, task, alpha, beta);
}

int othello_standing(struct othello_worker *worker, const struct othello_task *task)
{
    worker->ending.nodes++;
    return task->moves != 0 ? othello_judge_standing(&worker->judge, task->position, task->moves)
                            : search_pass(worker, task, -OTHELLO_INFINITY, OTHELLO_INFINITY);
}

int othello_search_root(struct othello_worker *worker, const struct othello_task *task, int alpha,
                        int beta, int *move)
{
    struct othello_node node;
    uint64_t room =
        task->level == OTHELLO_ESTIMATE ? ESTIMATE_BYTES_PER_NODE : ENDING_BYTES_PER_NODE;
    othello_table_grow(&worker->search->table, room * othello_worker_nodes(worker));
    open_node(worker->search, &node, task, alpha, beta);
    worker->ending.nodes++;
    search_moves(worker, &node, *move);
    if (node.best_move != OTHELLO_NO_MOVE)
        *move = node.best_move;
    return node.best_score;
}
