#include "board/engines/othello/team.h"

/* Each static function is called with the lock held, and returns with it held. */

static void work_on(struct othello_worker *worker, struct othello_node *node)
{
    struct othello_team *team = worker->search->team;
    const struct othello_node *outer = worker->shared;
    worker->shared = node;
    while (othello_moves_remain(node)) {
        int place = node->tried++;
        int alpha = node->alpha;
        pthread_mutex_unlock(&team->lock);
        int score = othello_try_move(worker, node, place, alpha);
        pthread_mutex_lock(&team->lock);
        if (othello_abandoned(worker)) {
            node->tried = node->children.count;
            break;
        }
        othello_take_score(node, place, score);
        if (score >= node->beta)
            atomic_store_explicit(&node->refuted, true, memory_order_relaxed);
    }
    worker->shared = outer;
}

static bool lies_under(const struct othello_node *node, const struct othello_node *top)
{
    while (node != NULL && node != top)
        node = node->parent;
    return node == top;
}

/* The more moves have failed, the likelier it is that all the rest are needed. */
static int promise(const struct othello_node *node)
{
    return node->task.depth + (node->tried - node->helpers > 2 ? 4 : 0);
}

static void announce(struct othello_team *team)
{
    if (team->waiting > 0)
        pthread_cond_broadcast(&team->changed);
}

/* Helps with one node under `top` (anywhere, if that is NULL), or waits for something to change. */
static void help_or_wait(struct othello_worker *worker, const struct othello_node *top)
{
    struct othello_team *team = worker->search->team;
    struct othello_node *best = NULL;
    for (struct othello_node *node = team->open; node != NULL; node = node->next_open)
        if (othello_moves_remain(node) && lies_under(node, top) &&
            (best == NULL || promise(node) > promise(best)))
            best = node;
    if (best == NULL) {
        team->waiting++;
        pthread_cond_wait(&team->changed, &team->lock);
        team->waiting--;
        return;
    }
    best->helpers++;
    work_on(worker, best);
    if (--best->helpers == 0)
        announce(team);
}

static void withdraw(struct othello_team *team, const struct othello_node *node)
{
    struct othello_node **link = &team->open;
    while (*link != node)
        link = &(*link)->next_open;
    *link = node->next_open;
}

void othello_team_share(struct othello_worker *worker, struct othello_node *node)
{
    struct othello_team *team = worker->search->team;
    node->parent = worker->shared;
    node->helpers = 0;
    atomic_init(&node->refuted, false);

    pthread_mutex_lock(&team->lock);
    node->next_open = team->open;
    team->open = node;
    announce(team);
    work_on(worker, node);
    withdraw(team, node);
    /* Work elsewhere could keep this thread long after its helpers have finished. */
    while (node->helpers > 0)
        help_or_wait(worker, node);
    pthread_mutex_unlock(&team->lock);
}

void othello_team_serve(struct othello_worker *worker)
{
    struct othello_team *team = worker->search->team;
    pthread_mutex_lock(&team->lock);
    while (!team->dismissed)
        help_or_wait(worker, NULL);
    pthread_mutex_unlock(&team->lock);
}

void othello_team_dismiss(struct othello_team *team)
{
    pthread_mutex_lock(&team->lock);
    team->dismissed = true;
    announce(team);
    pthread_mutex_unlock(&team->lock);
}

void othello_team_destroy(struct othello_team *team)
{
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
}
