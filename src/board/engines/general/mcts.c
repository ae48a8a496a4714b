#include "board/engines/general/mcts.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { NO_NODE = 0, PLAYOUTS_BETWEEN_CHECKS = 16 }; /* The root is no one's child. */

static const double exploration = 1.4; /* For results from -1 to 1. */

enum proof { PROOF_LOST = -1, PROOF_NONE, PROOF_WON };

/* Results are for the side that played `move`. */
struct node {
    uint32_t first_child, next_sibling, visits;
    int32_t sum;
    int16_t move, untried; /* Moves with no child yet; -1 until the first gets one. */
    enum proof proof;
};

struct tree {
    const struct board_request *request;
    struct random *random;
    struct node *nodes;
    size_t count, capacity;
};

static int result_for(enum side side, enum outcome outcome)
{
    if (outcome == OUTCOME_DRAW)
        return 0;
    return outcome == outcome_win_for(side) ? 1 : -1;
}

/* The result for the side that moved last. */
static int play_out(struct board_position *position, struct random *random)
{
    const enum side mover = side_other(position->turn);
    struct board_move_list moves;

    while (position->outcome == OUTCOME_ONGOING) {
        board_position_moves(position, &moves);
        board_position_play(position, moves.moves[random_below(random, (uint64_t)moves.count)]);
    }
    return result_for(mover, position->outcome);
}

static void list_untried(const struct tree *tree, const struct node *parent,
                         const struct board_position *position, struct board_move_list *moves)
{
    struct squares tried = {{0}};
    int count = 0;

    if (parent == tree->nodes)
        board_move_list_copy(moves, tree->request->choices);
    else
        board_position_moves(position, moves);
    if (parent->first_child == NO_NODE)
        return;
    for (uint32_t at = parent->first_child; at != NO_NODE; at = tree->nodes[at].next_sibling)
        squares_add(&tried, tree->nodes[at].move);
    for (int i = 0; i < moves->count; i++)
        if (!squares_has(&tried, moves->moves[i]))
            moves->moves[count++] = moves->moves[i];
    moves->count = count;
}

/* A win at once comes first, so that it is never missed for want of playouts. */
static struct node *add_child(struct tree *tree, struct node *parent,
                              const struct board_position *position)
{
    struct board_move_list moves;

    list_untried(tree, parent, position, &moves);

    int16_t move = moves.moves[random_below(tree->random, (uint64_t)moves.count)];
    for (int i = 0; i < moves.count && parent->first_child == NO_NODE; i++)
        if (board_position_wins_at_once(position, moves.moves[i]))
            move = moves.moves[i];
    tree->nodes[tree->count] =
        (struct node){.next_sibling = parent->first_child, .move = move, .untried = -1};
    parent->first_child = (uint32_t)tree->count;
    parent->untried = (int16_t)(moves.count - 1);
    return &tree->nodes[tree->count++];
}

/* By UCB1 if `explores`, else by visits. A lost move comes last and a won one first. */
static struct node *best_child(const struct tree *tree, const struct node *parent, bool explores)
{
    const double log_visits = log(parent->visits + 1);
    struct node *best = &tree->nodes[parent->first_child];
    double highest = -HUGE_VAL;

    for (uint32_t at = parent->first_child; at != NO_NODE; at = tree->nodes[at].next_sibling) {
        struct node *child = &tree->nodes[at];
        const double mean = (double)child->sum / child->visits;
        const double worth = (explores ? mean + exploration * sqrt(log_visits / child->visits)
                                       : child->visits + mean / 2) +
                             2.0 * MCTS_PLAYOUTS_MAX * child->proof;

        if (worth > highest) {
            highest = worth;
            best = child;
        }
    }
    return best;
}

/* One playout through `node`, whose position this is. Returns its result. */
static int visit(struct tree *tree, struct node *node, struct board_position *position)
{
    int result;

    if (position->outcome != OUTCOME_ONGOING) {
        result = result_for(side_other(position->turn), position->outcome);
        node->proof = (enum proof)result;
    } else if (node->visits == 0 && node != tree->nodes) {
        result = play_out(position, tree->random);
    } else {
        struct node *child =
            node->untried != 0 ? add_child(tree, node, position) : best_child(tree, node, true);

        board_position_play(position, child->move);
        result = -visit(tree, child, position);
        if (child->proof == PROOF_WON)
            node->proof = PROOF_LOST;
        else if (child->proof == PROOF_LOST && node->untried == 0 &&
                 best_child(tree, node, false)->proof == PROOF_LOST)
            node->proof = PROOF_WON;
    }
    node->visits++;
    node->sum += result;
    return result;
}

static int score_of(const struct tree *tree, int move)
{
    for (uint32_t at = tree->nodes->first_child; at != NO_NODE; at = tree->nodes[at].next_sibling) {
        const struct node *child = &tree->nodes[at];

        if (child->move == move)
            return score_for(tree->request->position->turn,
                             child->proof != PROOF_NONE
                                 ? MCTS_WIN * child->proof
                                 : (int)((int64_t)MCTS_WIN * child->sum / child->visits));
    }
    return 0;
}

static void describe(const struct tree *tree, int *scores, struct analysis *analysis)
{
    const struct board_move_list *choices = tree->request->choices;

    for (const struct node *node = tree->nodes; node->first_child != NO_NODE;) {
        node = best_child(tree, node, false);
        board_move_list_add(&analysis->pv, node->move);
    }
    analysis->best = analysis->pv.moves[0];
    analysis->has_nodes = true;
    analysis->nodes = tree->nodes->visits;
    for (int i = 0; i < choices->count; i++)
        scores[i] = score_of(tree, choices->moves[i]);
}

static bool is_done(const struct tree *tree, int playouts, const struct board_budget *budget)
{
    const struct node *root = tree->nodes;

    return root->visits == (uint32_t)playouts || root->proof != PROOF_NONE ||
           (root->visits % PLAYOUTS_BETWEEN_CHECKS == 0 &&
            board_budget_spent(budget, root->visits));
}

bool board_mcts_search(const struct board_request *request, int playouts, struct random *random,
                       int *scores, struct analysis *analysis, struct error *err)
{
    const struct board_budget budget = board_budget_start(request);
    struct tree tree = {.request = request, .random = random};

    do {
        struct board_position position = *request->position;
        struct node *nodes =
            array_reserve(tree.nodes, &tree.capacity, tree.count + 2, sizeof *nodes);

        if (nodes == NULL) {
            free(tree.nodes);
            return error_no_memory(err);
        }
        tree.nodes = nodes;
        if (tree.count == 0)
            nodes[tree.count++] = (struct node){.untried = -1};
        visit(&tree, nodes, &position);
    } while (!is_done(&tree, playouts, &budget));
    describe(&tree, scores, analysis);
    free(tree.nodes);
    return true;
}
