#include "board/engines/prover/proof_numbers.h"

#include "board/engines/prover/fours.h"
#include "board/engines/prover/guess.h"
#include "board/engines/prover/moves.h"
#include "board/engines/prover/open_lines.h"

enum {
    NUMBER_BITS = 21,
    SMALL_BITS = 11, /* For plies and for moves. */
    SMALL_MASK = (1 << SMALL_BITS) - 1,
    THREE_PLIES = LAST_FOUR_PLIES + 2,
    BLOCKING_NODES = 100,
    PATIENCE = 3,
    BRANCHES_PER_NODE = 16, /* So that a node takes about as long on any board. */
};

/* A position whose verdict follows from those of its branches. */
struct node {
    struct prover_question question;
    bool attacking;
    struct branch *branches;
    int count;
    int other_plies; /* The longest win after the defender's moves that are not branches. */
};

/* A verdict as the side to move sees it: the work to get its way, and to be denied it. */
struct work {
    uint32_t succeed, fail;
};

static struct work work_of(const struct node *node, struct verdict verdict)
{
    return node->attacking ? (struct work){verdict.proof, verdict.disproof}
                           : (struct work){verdict.disproof, verdict.proof};
}

static uint64_t question_key(const struct prover *prover, uint64_t hash,
                             struct prover_question question)
{
    const int kind = ENTRY_QUESTION + 2 * (int)question.threats + question.prelude;
    return prover_key(prover, hash, question.turn, kind);
}

/* A win holds whatever was asked, and is kept apart so that a search for a sooner one leaves it. */
static void remember(struct prover *prover, struct prover_question question, struct verdict verdict,
                     uint64_t nodes)
{
    const uint64_t hash = prover->board.hash;
    const bool won = verdict.proof == 0;
    uint64_t data = (uint64_t)verdict.proof << NUMBER_BITS | verdict.disproof;

    data = data << SMALL_BITS | (uint64_t)(won ? verdict.plies : question.limit);
    data = data << SMALL_BITS | verdict.move;
    prover_table_put(&prover->table,
                     won ? prover_key(prover, hash, question.turn, ENTRY_WIN)
                         : question_key(prover, hash, question),
                     data, nodes);
}

static struct verdict unpack(uint64_t data)
{
    return (struct verdict){
        .proof = (uint32_t)(data >> (2 * SMALL_BITS + NUMBER_BITS)),
        .disproof = data >> 2 * SMALL_BITS & PROOF_INFINITE,
        .plies = (int16_t)(data >> SMALL_BITS & SMALL_MASK),
        .move = data & SMALL_MASK,
    };
}

/* Leaves `verdict` alone if the table knows nothing. */
static void recall(const struct prover *prover, uint64_t hash, struct prover_question question,
                   struct verdict *verdict)
{
    const struct prover_table *table = &prover->table;
    uint64_t data = 0;

    if (prover_table_get(table, prover_key(prover, hash, question.turn, ENTRY_WIN), &data) &&
        unpack(data).plies <= question.limit) {
        *verdict = unpack(data);
    } else if (prover_table_get(table, question_key(prover, hash, question), &data)) {
        const struct verdict found = unpack(data);
        if (found.disproof == 0 ? found.plies >= question.limit : found.plies == question.limit)
            *verdict = found;
    }
}

struct prover_question prover_question_after(const struct prover *prover,
                                             struct prover_question question, int move)
{
    const struct inarow_board *board = &prover->board;
    const bool attacking = question.turn == prover->attacker;
    const bool four = board->threat[question.turn][move] >= THREAT_FOUR;

    question.prelude = question.prelude && (attacking || four);
    if (attacking && (four || !inarow_has(board, prover->defender, THREAT_FIVE)))
        question.last = move;
    question.turn = !question.turn;
    question.limit = limit_after(question.limit, 1);
    return question;
}

static uint64_t hash_after(const struct prover *prover, int move, int side)
{
    return prover->board.hash ^ (move == PROOF_PASS ? 0 : inarow_stone_hash(move, side));
}

/* A branch that costs `too_dear` or more will not be chosen, and can keep its guess. */
static void recall_branches(struct prover *prover, struct node *node, uint32_t too_dear)
{
    const int side = node->question.turn;
    struct branch *end = node->branches + node->count;

    for (const struct branch *branch = node->branches; branch < end; branch++)
        if (branch->cost < too_dear)
            __builtin_prefetch(
                prover_table_bucket(&prover->table, hash_after(prover, branch->move, side)));
    for (struct branch *branch = node->branches; branch < end; branch++)
        if (branch->cost < too_dear)
            recall(prover, hash_after(prover, branch->move, side),
                   prover_question_after(prover, node->question, branch->move), &branch->verdict);
    prover->meter.nodes += (uint64_t)node->count / BRANCHES_PER_NODE;
}

/* The other side has a four: the one branch is its block, unless that is of no use or forbidden. */
static void expand_block(struct prover *prover, struct node *node)
{
    struct inarow_board *board = &prover->board;
    const int side = node->question.turn;
    const int block = inarow_find(board, !side, THREAT_FIVE);

    if (inarow_count(board, !side, THREAT_FIVE) == 1 && !inarow_forbidden(board, block, side))
        node->branches[node->count++] = prover_guess_forced(block);
}

/* Whether a win within the limit may start with a move that threatens no chain of fours. The
 * nearest cannot, except in renju, where x may be forced to play a stone that harms itself. */
static bool needs_quiet_moves(const struct prover *prover, struct prover_question question)
{
    const int after_attack = question.limit - (question.turn == prover->attacker);

    return question.threats == THREATS_UNRESTRICTED &&
           after_attack > (prover->board.rules.rule == LINE_RENJU ? LAST_FOUR_PLIES : THREE_PLIES);
}

/* These two give the verdict if it is plain, and otherwise list the branches. */
static struct verdict expand_attack(struct prover *prover, struct node *node)
{
    const struct inarow_board *board = &prover->board;
    const struct prover_question question = node->question;
    const bool only_fours = question.threats == THREATS_FOURS;
    const int plies = only_fours ? prover_fours_complete(prover, question.limit)
                                 : prover_fours_quick(prover, prover->attacker, question.limit);

    if (plies > 0)
        return verdict_yes(plies, prover->chain[0]);
    if (inarow_has(board, prover->defender, THREAT_FIVE)) {
        if (!only_fours || question.prelude)
            expand_block(prover, node);
    } else if (needs_quiet_moves(prover, question)) {
        if (prover_lines_blockable(prover, question, BLOCKING_NODES, NULL))
            return verdict_no(LINE_NO_POINT);
        node->count = prover_moves_all(prover, prover->attacker, node->branches);
    } else if (!only_fours && question.limit >= THREE_PLIES) {
        node->count = prover_moves_attacks(prover, question.last, node->branches);
    }
    return verdict_open(1, 1);
}

static struct verdict expand_defence(struct prover *prover, struct node *node)
{
    const struct prover_question question = node->question;
    const int limit = limit_after(question.limit, 1);

    if (inarow_has(&prover->board, prover->attacker, THREAT_FIVE)) {
        node->other_plies = 1;
        expand_block(prover, node);
        return verdict_open(1, 1);
    }
    node->other_plies = prover_fours_quick(prover, prover->attacker, limit);
    if (node->other_plies == 0 && !question.prelude && !needs_quiet_moves(prover, question))
        return verdict_no(LINE_NO_POINT);
    if (node->other_plies > 0)
        node->count = prover_moves_defences(prover, limit, &node->other_plies, node->branches);
    else
        node->count = prover_moves_all(prover, prover->defender, node->branches);
    if (node->count > 0 && prover_fours_quick(prover, prover->defender, PROOF_NO_LIMIT) > 0)
        return verdict_no(prover->chain[0]);
    return verdict_open(1, 1);
}

static struct verdict expand(struct prover *prover, struct node *node)
{
    const struct inarow_board *board = &prover->board;
    const int side = node->question.turn;

    if (board->empties == 0 || node->question.limit < (node->attacking ? 1 : 2))
        return verdict_no(LINE_NO_POINT);
    if (inarow_has(board, side, THREAT_FIVE)) {
        const int five = inarow_find(board, side, THREAT_FIVE);
        return node->attacking ? verdict_yes(1, five) : verdict_no(five);
    }
    return node->attacking ? expand_attack(prover, node) : expand_defence(prover, node);
}

/* The branches of a node taken together. */
struct summary {
    struct work work;
    struct branch *best; /* The easiest way to succeed, if there is any. */
    uint32_t runner_up;  /* The work to succeed by the next easiest. */
};

/* To fail, every branch must fail. Transpositions abound, so adding up their work would count much
 * of it many times: the hardest counts in full, and the others for little (Ueda and others, 2008).
 */
static struct summary summarise(const struct node *node)
{
    struct summary summary = {{PROOF_INFINITE, 0}, NULL, PROOF_INFINITE};
    uint32_t hardest = 0, open = 0;

    for (struct branch *branch = node->branches; branch < node->branches + node->count; branch++) {
        struct work work = work_of(node, branch->verdict);
        if (verdict_is_open(branch->verdict))
            work.succeed = MIN(work.succeed + branch->cost, PROOF_INFINITE - 1);
        if (work.succeed < summary.work.succeed) {
            summary.runner_up = summary.work.succeed;
            summary.work.succeed = work.succeed;
            summary.best = branch;
        } else {
            summary.runner_up = MIN(summary.runner_up, work.succeed);
        }
        hardest = MAX(hardest, work.fail);
        open += work.fail > 0;
    }
    summary.work.fail = MIN(hardest + open - (open > 0), PROOF_INFINITE - 1);
    return summary;
}

static int longest_win(const struct node *node)
{
    int plies = node->other_plies;
    for (int i = 0; i < node->count; i++)
        plies = MAX(plies, node->branches[i].verdict.plies);
    return plies;
}

static struct verdict conclude(const struct node *node, const struct summary *summary)
{
    const struct work work = summary->work;

    if (work.succeed == 0)
        return node->attacking ? verdict_yes(summary->best->verdict.plies + 1, summary->best->move)
                               : verdict_no(summary->best->move);
    if (work.fail == 0)
        return node->attacking ? verdict_no(LINE_NO_POINT)
                               : verdict_yes(longest_win(node) + 1, LINE_NO_POINT);
    return node->attacking ? verdict_open((int)work.succeed, (int)work.fail)
                           : verdict_open((int)work.fail, (int)work.succeed);
}

static struct verdict visit(struct prover *prover, struct prover_question question,
                            struct work bound);

/* The work to succeed at which the best branch is left. An attack must look well harder than the
 * next, which saves coming back to it again and again (Pawlewicz and Lew, 2007). In a search for
 * threats nearly every defence has to be beaten, so there is no point in leaving one. */
static uint32_t patience(const struct node *node, uint32_t runner_up)
{
    if (node->attacking)
        return runner_up + runner_up / 8 + PATIENCE;
    return node->question.threats == THREATS_UNRESTRICTED ? 2 * runner_up + PATIENCE
                                                          : PROOF_INFINITE;
}

static struct verdict explore(struct prover *prover, struct node *node, struct work bound)
{
    recall_branches(prover, node, bound.succeed);
    for (;;) {
        const struct summary summary = summarise(node);
        const struct verdict verdict = conclude(node, &summary);
        if (!verdict_is_open(verdict) || summary.work.succeed >= bound.succeed ||
            summary.work.fail >= bound.fail || prover_meter_halted(&prover->meter))
            return verdict;

        struct branch *best = summary.best;
        const struct prover_question next =
            prover_question_after(prover, node->question, best->move);
        const struct work next_bound = {
            .succeed = bound.fail - summary.work.fail + work_of(node, best->verdict).fail,
            .fail = MIN(bound.succeed, patience(node, summary.runner_up)) - best->cost,
        };
        prover_play(prover, best->move, node->question.turn);
        best->verdict = visit(prover, next, next_bound);
        prover_unplay(prover, best->move);
    }
}

/* Searches until the verdict is known, or either kind of work has grown to its bound. */
static struct verdict visit(struct prover *prover, struct prover_question question,
                            struct work bound)
{
    const uint64_t start = prover->meter.nodes;
    struct node node = {
        .question = question,
        .attacking = question.turn == prover->attacker,
        .branches = prover_level(prover, question.turn)->branches,
    };
    struct verdict verdict = expand(prover, &node);

    if (verdict_is_open(verdict)) {
        if (prover_meter_halted(&prover->meter))
            return verdict; /* The branches may be incomplete. */
        verdict = explore(prover, &node, bound);
    }
    remember(prover, question, verdict, prover->meter.nodes - start);
    return verdict;
}

struct verdict prover_search(struct prover *prover, struct prover_question question)
{
    struct verdict verdict = verdict_open(1, 1);

    recall(prover, prover->board.hash, question, &verdict);
    if (!verdict_is_open(verdict))
        return verdict;
    return visit(prover, question, (struct work){PROOF_INFINITE, PROOF_INFINITE});
}
