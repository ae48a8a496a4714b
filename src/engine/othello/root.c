#include "engine/othello/root.h"

#include "base/util.h"

static struct othello_task exact_task(const struct othello_search *search,
                                      struct othello_position position)
{
    int empties = othello_count(othello_empty(position, search->area));
    return (struct othello_task){
        .position = position,
        .moves = search->kernels->moves(position, search->area),
        .empties = empties,
        .depth = empties,
        .level = OTHELLO_EXACT,
    };
}

static int widest_margin(const struct othello_worker *worker)
{
    return OTHELLO_DISC * worker->ending.area_squares;
}

static bool maps_onto_itself(uint64_t discs, int symmetry)
{
    for (uint64_t left = discs; left != 0; left &= left - 1)
        if (!(discs & othello_bit(othello_turn_square(othello_first(left), symmetry))))
            return false;
    return true;
}

/* Of moves that are mirror images of each other, keeps the first. */
static uint64_t distinct_moves(struct othello_position position, uint64_t moves)
{
    uint64_t kept = moves;
    for (int symmetry = 1; symmetry < OTHELLO_SYMMETRIES; symmetry++) {
        if (!maps_onto_itself(position.own, symmetry) || !maps_onto_itself(position.opp, symmetry))
            continue;
        for (uint64_t left = moves; left != 0; left &= left - 1) {
            int image = othello_turn_square(othello_first(left), symmetry);
            if (image > othello_first(left))
                kept &= ~othello_bit(image);
        }
    }
    return kept;
}

/* Searches in a window round the last score, and widens it until the new one lies within. */
static void estimate(struct othello_worker *worker, const struct othello_task *task,
                     struct othello_verdict *verdict)
{
    int width = task->depth > 2 ? 8 : 2 * OTHELLO_INFINITY;
    int alpha = MAX(verdict->score - width, -OTHELLO_INFINITY);
    int beta = MIN(verdict->score + width, OTHELLO_INFINITY);
    for (;; width *= 2) {
        int score = othello_search_root(worker, task, alpha, beta, &verdict->move);
        if (othello_abandoned(worker))
            return;
        verdict->score = score;
        if (score <= alpha)
            alpha = MAX(score - width, -OTHELLO_INFINITY);
        else if (score >= beta)
            beta = MIN(score + width, OTHELLO_INFINITY);
        else
            return;
    }
}

/* Closes in on a final margin between `lower` and `upper` by null-window searches, starting from
 * the last score (MTD(f): Plaat, Schaeffer, Pijls and de Bruin, 1996). */
static void close_in(struct othello_worker *worker, const struct othello_task *task, int lower,
                     int upper, struct othello_verdict *verdict)
{
    int aim = othello_margin_at_most(verdict->score + OTHELLO_DISC);
    for (int tries = 0; lower < upper; tries++) {
        aim = MIN(MAX(aim, lower + OTHELLO_MARGIN_STEP), upper);
        int score = othello_search_root(worker, task, aim - 1, aim, &verdict->move);
        if (othello_abandoned(worker))
            return;
        int stride = tries / 3 * OTHELLO_MARGIN_STEP;
        if (score >= aim) {
            lower = score;
            aim = lower + OTHELLO_MARGIN_STEP + stride;
        } else {
            upper = score;
            aim = upper - stride;
        }
    }
    verdict->score = lower;
}

/* The depth of an estimate that takes about as long as a search to the end at `level`. */
static int equivalent_depth(int empties, enum othello_level level)
{
    if (level == OTHELLO_EXACT)
        return MAX(empties - 8, (empties + 2) / 3);
    return empties - 12 + (int)level;
}

/* Whether a selective search to the end saves the exact one more than it costs. */
static bool pays(int empties, enum othello_level level)
{
    const int from_empties[] = {0, 18, 22, 27, 0};
    return empties >= from_empties[level];
}

/* Where a search stands between two of its rounds. */
struct ascent {
    struct othello_worker *worker;
    const struct othello_question *question;
    struct othello_task task;
    struct othello_verdict verdict; /* For the side that plays the task's moves. */
    bool passed;                    /* That side is the opponent. */
};

static struct othello_verdict verdict_for_mover(const struct ascent *ascent)
{
    struct othello_verdict verdict = ascent->verdict;
    if (ascent->passed) {
        verdict.move = OTHELLO_PASS;
        verdict.score = -verdict.score;
    }
    return verdict;
}

/* Returns false if the search was stopped. */
static bool run_round(struct ascent *ascent, int depth, enum othello_level level)
{
    const struct othello_question *question = ascent->question;
    ascent->task.depth = depth;
    ascent->task.level = level;
    if (level == OTHELLO_ESTIMATE) {
        estimate(ascent->worker, &ascent->task, &ascent->verdict);
    } else {
        int most =
            question->goal == OTHELLO_WINNER ? OTHELLO_MARGIN_STEP : widest_margin(ascent->worker);
        close_in(ascent->worker, &ascent->task, -most, most, &ascent->verdict);
    }
    if (othello_abandoned(ascent->worker))
        return false;
    ascent->verdict.depth = depth;
    ascent->verdict.level = level;
    if (question->deepened != NULL) {
        struct othello_verdict verdict = verdict_for_mover(ascent);
        question->deepened(question->context, &verdict);
    }
    return true;
}

static bool within_depth(const struct othello_question *question, int empties,
                         enum othello_level level)
{
    if (question->depth == 0 || question->depth >= empties)
        return true;
    return question->goal == OTHELLO_GOOD_MOVE &&
           equivalent_depth(empties, level) <= question->depth;
}

static void climb(struct ascent *ascent)
{
    const struct othello_question *question = ascent->question;
    const int empties = ascent->task.empties;
    if (ascent->worker->search->model.weights == NULL) {
        run_round(ascent, empties, OTHELLO_EXACT);
        return;
    }

    bool reaches_end =
        within_depth(question, empties, OTHELLO_EXACT) ||
        (pays(empties, OTHELLO_ROUGH) && within_depth(question, empties, OTHELLO_ROUGH));
    int last = reaches_end ? MAX(empties - 12, 1) : question->depth;
    /* When the last depth is known, every other one on the way to it is enough. */
    int step = question->depth == 0 && question->goal == OTHELLO_GOOD_MOVE ? 1 : 2;
    for (int depth = (last - 1) % step + 1; depth <= last; depth += step)
        if (!run_round(ascent, depth, OTHELLO_ESTIMATE))
            return;
    for (enum othello_level level = OTHELLO_ROUGH; level <= OTHELLO_EXACT; level++)
        if (pays(empties, level) && within_depth(question, empties, level) &&
            !run_round(ascent, empties, level))
            return;
}

struct othello_verdict othello_deepen(struct othello_worker *worker,
                                      const struct othello_question *question)
{
    struct ascent ascent = {
        worker, question, exact_task(worker->search, question->position), {0}, false};
    if (ascent.task.moves == 0) {
        ascent.passed = true;
        ascent.task = exact_task(worker->search, othello_after_pass(question->position));
    } else if (ascent.task.moves & question->choices) {
        ascent.task.moves &= question->choices;
    }
    ascent.task.moves = distinct_moves(ascent.task.position, ascent.task.moves);
    ascent.verdict.move = othello_first(ascent.task.moves);
    climb(&ascent);
    return verdict_for_mover(&ascent);
}

/* A move that is known to score at least `least`. The proof is usually still in the table. */
static int move_scoring(struct othello_worker *worker, const struct othello_task *task, int least)
{
    struct othello_finding known =
        othello_table_find(&worker->search->table, task->position, OTHELLO_EXACT);
    int move = known.move != OTHELLO_NO_MOVE ? known.move : othello_first(task->moves);
    bool proved = known.level == OTHELLO_EXACT && known.lower >= least;
    bool forced = othello_count(task->moves) == 1;
    if (proved || forced || least <= -widest_margin(worker))
        return move;
    othello_search_root(worker, task, least - 1, least, &move);
    return othello_abandoned(worker) ? OTHELLO_NO_MOVE : move;
}

/* Plays a move or a pass. Returns false if that ends the game. */
static bool advance(const struct othello_search *search, struct othello_task *task, int move)
{
    struct othello_position position = task->position;
    position = move == OTHELLO_PASS
                   ? othello_after_pass(position)
                   : othello_after(position, move, search->kernels->flips(position, move));
    *task = exact_task(search, position);
    return task->moves != 0 ||
           search->kernels->moves(othello_after_pass(position), search->area) != 0;
}

int othello_recall_line(const struct othello_worker *worker,
                        const struct othello_question *question,
                        const struct othello_verdict *verdict, uint8_t line[OTHELLO_LINE_MAX])
{
    const struct othello_search *search = worker->search;
    struct othello_task task = {.position = question->position};
    int length = 0;
    for (int move = verdict->move; move != OTHELLO_NO_MOVE;) {
        line[length++] = (uint8_t)move;
        if (!advance(search, &task, move) || length >= verdict->depth)
            break;
        move = task.moves == 0
                   ? OTHELLO_PASS
                   : othello_table_find(&search->table, task.position, verdict->level).move;
    }
    return length;
}

int othello_prove_line(struct othello_worker *worker, const struct othello_question *question,
                       const struct othello_verdict *verdict, uint8_t line[OTHELLO_LINE_MAX])
{
    /* What each side is sure of. If only the winner is known, the loser is sure of nothing. */
    int sure_of[2] = {verdict->score, -verdict->score};
    if (question->goal == OTHELLO_WINNER && verdict->score != 0) {
        sure_of[verdict->score < 0] = OTHELLO_MARGIN_STEP;
        sure_of[verdict->score > 0] = -OTHELLO_SCORE_MAX;
    }

    struct othello_task task = {.position = question->position};
    int length = 0;
    for (int move = verdict->move; move != OTHELLO_NO_MOVE;) {
        line[length++] = (uint8_t)move;
        if (!advance(worker->search, &task, move))
            break;
        move = task.moves == 0 ? OTHELLO_PASS : move_scoring(worker, &task, sure_of[length % 2]);
    }
    return length;
}

int othello_solve_above(struct othello_worker *worker, struct othello_position position, int least)
{
    struct othello_task task = exact_task(worker->search, position);
    while (least < widest_margin(worker)) {
        int score = othello_search(worker, &task, least, least + 1);
        if (score <= least)
            break;
        least = score;
    }
    return least;
}
