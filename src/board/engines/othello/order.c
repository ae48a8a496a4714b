#include "board/engines/othello/order.h"

#include "base/util.h"

/* How far from the window a score still tells moves apart. */
enum {
    HOPELESS_BELOW = 10 * OTHELLO_DISC,
    CERTAIN_ABOVE = 15 * OTHELLO_DISC,
    SAFE_ABOVE = 12 * OTHELLO_DISC,
    LOOK_AHEAD_GAIN = 5 * OTHELLO_DISC, /* The most that is expected of one. */
};

/* How deep to look at each move in order to rank it. */
static int look_ahead(const struct othello_task *task)
{
    if (task->level == OTHELLO_ESTIMATE)
        return MAX(0, (task->depth - 8) / 3);
    return MAX(0, (task->empties - 14) / 3);
}

/* The move's score by a shallow search, which need be exact only near the window. */
static int foresee(struct othello_worker *worker, const struct othello_node *node, int child,
                   int standing, int depth)
{
    int least = MAX(node->alpha - HOPELESS_BELOW, -OTHELLO_INFINITY);
    if (depth == 0 || standing < least - LOOK_AHEAD_GAIN)
        return standing;

    struct othello_task task = othello_child_task(node, child);
    task.depth = depth;
    task.level = OTHELLO_ESTIMATE;
    int most = MIN(node->beta + CERTAIN_ABOVE, OTHELLO_INFINITY);
    return -othello_search(worker, &task, -most, -least);
}

static int cost_of(struct othello_worker *worker, const struct othello_node *node, int child,
                   int standing, int depth)
{
    int mobility = node->children.mobility[child];
    if (worker->search->model.weights == NULL)
        return mobility;
    int score = foresee(worker, node, child, standing, depth);
    if (node->task.level == OTHELLO_ESTIMATE)
        return OTHELLO_DISC / 2 * mobility - score;

    /* Among moves that are sure to refute, the size of the tree counts most. */
    int shortfall = node->beta + SAFE_ABOVE - score;
    return 5 * OTHELLO_DISC / 2 * mobility + (shortfall > 0 ? shortfall : shortfall / 3);
}

/* With no branch between them, the children's misses in the weights overlap. */
static void judge_children(struct othello_worker *worker, const struct othello_node *node,
                           int *standings)
{
    for (int place = node->tried; place < node->children.count; place++) {
        int child = node->order[place];
        struct othello_task task = othello_child_task(node, child);
        task.depth = 0;
        task.level = OTHELLO_ESTIMATE;
        standings[child] = -othello_standing(worker, &task);
    }
}

void othello_order_moves(struct othello_worker *worker, struct othello_node *node)
{
    int count = node->children.count;
    if (count - node->tried < 2)
        return;
    int standings[OTHELLO_SQUARES] = {0};
    if (worker->search->model.weights != NULL)
        judge_children(worker, node, standings);
    int depth = look_ahead(&node->task);
    int costs[OTHELLO_SQUARES];
    for (int place = node->tried; place < count; place++) {
        uint8_t child = node->order[place];
        int cost = cost_of(worker, node, child, standings[child], depth);
        int to = place;
        for (; to > node->tried && costs[to - 1] > cost; to--) {
            costs[to] = costs[to - 1];
            node->order[to] = node->order[to - 1];
        }
        costs[to] = cost;
        node->order[to] = child;
    }
}
