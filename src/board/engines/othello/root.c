#include "board/engines/othello/root.h"

#include <stdlib.h>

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
    int width = task->depth > 2 ? OTHELLO_DISC : 2 * OTHELLO_INFINITY;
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

/* The rounds that lead up to an exact search. */
struct schedule {
    int estimates_stop_short; /* By this many plies of the end. */
    int least_empties[OTHELLO_EXACT + 1];
};

/* A proof takes only the rounds that save the exact one more than they cost. */
static const struct schedule for_proof = {12, {0, 18, 21, 27, 0}};

/* A player may be stopped at any time, and so climbs in smaller steps. */
static const struct schedule for_play = {8, {0, 15, 17, 20, 0}};

/* Where a search stands between two of its rounds. */
struct ascent {
    struct othello_worker *worker;
    const struct othello_question *question;
    const struct schedule *schedule;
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

/* Whether to search to the end at this level. Under a limit of depth a player does so a little
 * early, where it costs not much more than an estimate. */
static bool takes_level(const struct ascent *ascent, enum othello_level level)
{
    const int depth = ascent->question->depth;
    const int empties = ascent->task.empties;
    if (empties < ascent->schedule->least_empties[level])
        return false;
    if (depth == 0 || depth >= empties)
        return true;
    const int lead = for_play.estimates_stop_short + OTHELLO_EXACT - (int)level;
    return ascent->question->goal == OTHELLO_GOOD_MOVE && empties <= MIN(depth + lead, 3 * depth);
}

/* An evaluation never claims a wipe-out, so a deeper estimate would not change this one. */
static bool sees_wipe_out(const struct ascent *ascent)
{
    return abs(ascent->verdict.score) >= widest_margin(ascent->worker);
}

static void run_estimates(struct ascent *ascent)
{
    const struct othello_question *question = ascent->question;
    const bool open_ended = question->depth == 0 && question->goal == OTHELLO_GOOD_MOVE;
    const struct schedule *schedule = open_ended ? &for_play : &for_proof;
    const int last = takes_level(ascent, OTHELLO_ROUGH) || takes_level(ascent, OTHELLO_EXACT)
                         ? MAX(ascent->task.empties - schedule->estimates_stop_short, 1)
                         : question->depth;
    /* When the last depth is known, every other one on the way to it is enough. */
    const int step = open_ended ? 1 : 2;
    for (int depth = (last - 1) % step + 1; depth <= last; depth += step)
        if (!run_round(ascent, depth, OTHELLO_ESTIMATE) || sees_wipe_out(ascent))
            return;
}

static void climb(struct ascent *ascent)
{
    const int empties = ascent->task.empties;
    if (ascent->worker->search->model.weights == NULL) {
        run_round(ascent, empties, OTHELLO_EXACT);
        return;
    }
    run_estimates(ascent);
    enum othello_level level = sees_wipe_out(ascent) ? OTHELLO_EXACT : OTHELLO_ROUGH;
    for (; level <= OTHELLO_EXACT && !othello_abandoned(ascent->worker); level++)
        if (takes_level(ascent, level))
            run_round(ascent, empties, level);
}

struct othello_verdict othello_deepen(struct othello_worker *worker,
                                      const struct othello_question *question)
{
    struct ascent ascent = {
        .worker = worker,
        .question = question,
        .schedule = question->goal == OTHELLO_GOOD_MOVE ? &for_play : &for_proof,
        .task = exact_task(worker->search, question->position),
    };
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
