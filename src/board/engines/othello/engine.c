/* Turns the programs' requests into the engine's questions, and its verdicts into analyses. */
#include "board/engines/othello/engine.h"

#include <stdlib.h>

#include "board/engines/general/minimax.h"
#include "board/engines/othello/convert.h"
#include "board/engines/othello/session.h"

enum { DEFAULT_NODES = 2400000 };

struct job {
    struct board_request request;
    struct othello_question question;
    struct othello_worker *worker;
    struct analysis *analysis;
    int *scores;
};

static int discs_for_x(const struct job *job, int score)
{
    int half = score < 0 ? -OTHELLO_DISC / 2 : OTHELLO_DISC / 2;
    return score_for(job->request.position->turn, (score + half) / OTHELLO_DISC);
}

static enum value value_of(int score_for_x)
{
    if (score_for_x == 0)
        return VALUE_DRAW;
    return score_for_x > 0 ? VALUE_X : VALUE_O;
}

/* A verdict on some of the moves does not prove what the position is worth. */
static bool proves_value(const struct job *job, const struct othello_verdict *verdict)
{
    const struct othello_search *search = job->worker->search;
    return verdict->level == OTHELLO_EXACT &&
           job->question.choices == search->kernels->moves(job->question.position, search->area);
}

static void describe(const struct job *job, const struct othello_verdict *verdict,
                     const uint8_t *line, int length, struct analysis *analysis)
{
    int size = job->request.position->width;
    int score = discs_for_x(job, verdict->score);
    if (proves_value(job, verdict))
        analysis->value = value_of(score);
    analysis->has_score = job->question.goal != OTHELLO_WINNER;
    analysis->score = score;
    analysis->best = othello_game_move(verdict->move, size);
    analysis->depth = verdict->depth;
    for (int i = 0; i < length; i++)
        board_move_list_add(&analysis->pv, othello_game_move(line[i], size));
}

static void tell_observer(void *context, const struct othello_verdict *verdict)
{
    const struct job *job = context;
    uint8_t line[OTHELLO_LINE_MAX];
    int length = othello_recall_line(job->worker, &job->question, verdict, line);
    struct analysis so_far;
    analysis_clear(&so_far);
    describe(job, verdict, line, length, &so_far);
    so_far.has_nodes = true;
    so_far.nodes = othello_worker_nodes(job->worker);
    board_request_found(&job->request, &so_far);
}

/* Deepens all the choices in step, so that their scores can be compared whenever it is stopped.
 * Returns the verdict on the best. */
static struct othello_verdict score_each_choice(struct job *job)
{
    const struct board_move_list *choices = job->request.choices;
    const struct limits *limits = &job->request.limits;
    struct othello_question question = job->question;
    struct othello_verdict best = {0};
    question.deepened = NULL;
    question.depth = 0;
    do {
        struct othello_verdict verdicts[OTHELLO_SQUARES];
        question.depth++;
        for (int i = 0; i < choices->count; i++) {
            question.choices =
                othello_bit(othello_square_of(choices->moves[i], job->request.position->width));
            verdicts[i] = othello_deepen(job->worker, &question);
        }
        if (question.depth > 1 && othello_abandoned(job->worker))
            break;
        for (int i = 0; i < choices->count; i++) {
            job->scores[i] = discs_for_x(job, verdicts[i].score);
            if (i == 0 || verdicts[i].score > best.score)
                best = verdicts[i];
        }
        if (othello_abandoned(job->worker))
            best.level = OTHELLO_ESTIMATE;
        else if (job->question.deepened != NULL)
            tell_observer(job, &best);
    } while (best.level != OTHELLO_EXACT && question.depth != limits->depth);
    return best;
}

static void lead(struct othello_worker *worker, void *context)
{
    struct job *job = context;
    struct othello_verdict verdict;
    job->worker = worker;
    if (job->scores != NULL && job->request.choices->count > 1) {
        verdict = score_each_choice(job);
    } else {
        verdict = othello_deepen(worker, &job->question);
        if (job->scores != NULL)
            job->scores[0] = discs_for_x(job, verdict.score);
    }

    uint8_t line[OTHELLO_LINE_MAX];
    if (verdict.level == OTHELLO_EXACT)
        describe(job, &verdict, line, othello_prove_line(worker, &job->question, &verdict, line),
                 job->analysis);
    else if (job->question.goal == OTHELLO_GOOD_MOVE)
        describe(job, &verdict, line, othello_recall_line(worker, &job->question, &verdict, line),
                 job->analysis);
    else
        job->analysis->value = VALUE_UNKNOWN;
}

static bool run(struct othello_session *session, struct job *job, enum othello_goal goal,
                struct error *err)
{
    const struct board_request *request = &job->request;
    job->question = (struct othello_question){
        .position = othello_position_of(request->position),
        .goal = goal,
        .depth = request->limits.depth,
        .deepened = request->observer.found != NULL ? tell_observer : NULL,
        .context = job,
    };
    for (int i = 0; i < request->choices->count; i++)
        if (request->choices->moves[i] != MOVE_PASS)
            job->question.choices |= othello_bit(
                othello_square_of(request->choices->moves[i], request->position->width));
    job->analysis->has_nodes = true;
    return othello_session_run(session, request, lead, job, &job->analysis->nodes, err);
}

static bool pick(void *state, const struct board_request *request, struct analysis *analysis,
                 int *scores, struct error *err)
{
    struct job job = {.request = *request, .analysis = analysis, .scores = scores};
    if (!limits_given(&request->limits))
        job.request.limits.nodes = DEFAULT_NODES;
    return run(state, &job, OTHELLO_GOOD_MOVE, err);
}

/* A game that ends early is rare, and the engine's margins do not tell when one does. */
static void solve_within(const struct board_request *request, int plies, struct analysis *analysis)
{
    struct board_request limited = *request;
    struct analysis found;
    int scores[OTHELLO_SQUARES];
    if (limited.limits.depth == 0 || limited.limits.depth > plies)
        limited.limits.depth = plies;
    limited.observer.found = NULL;
    analysis_clear(&found);
    board_minimax_score(&limited, (struct board_minimax_settings){0}, scores, &found);
    if (abs(found.score) >= MINIMAX_WIN_LEAST) {
        *analysis = found;
        analysis->value = value_of(found.score);
        analysis->plies = MINIMAX_WIN - abs(found.score);
        analysis->has_score = false;
    }
    analysis->has_nodes = true;
    analysis->nodes = found.nodes;
}

static bool solve(void *state, const struct board_request *request, const struct goal *goal,
                  struct analysis *analysis, struct error *err)
{
    struct job job = {.request = *request, .analysis = analysis};
    if (goal->threats != THREATS_UNRESTRICTED)
        return error_set(err, "--threats is for gomoku, not for othello");
    if (goal->within > 0) {
        solve_within(request, goal->within, analysis);
        return true;
    }
    return run(state, &job, goal->win_only ? OTHELLO_WINNER : OTHELLO_MARGIN, err);
}

static void *open_session(const struct board_engine_settings *settings, struct error *err)
{
    return othello_session_open(settings, err);
}

static void close_session(void *state)
{
    othello_session_close(state);
}

const struct player othello_player = {BOARD_GAMES(&board_game_othello), open_session, pick,
                                      close_session};
const struct solver othello_solver = {BOARD_GAMES(&board_game_othello), open_session, solve,
                                      close_session};
