#include "board/strategies/strategy.h"

static bool take_step(struct board_step *step, struct board_strategy_use use, struct error *err)
{
    step->number = use.number;
    step->kept.count = step->scored.count = 0;
    analysis_clear(&step->analysis);
    return use.strategy->step(step, err);
}

/* Keeps their order. */
static void narrow(struct board_move_list *moves, const struct board_move_list *kept)
{
    struct squares wanted = {{0}};
    int count = 0;

    if (kept->count == 0 || moves->count == 1)
        return;
    for (int i = 0; i < kept->count; i++)
        squares_add(&wanted, kept->moves[i]);
    for (int i = 0; i < moves->count; i++)
        if (squares_has(&wanted, moves->moves[i]))
            moves->moves[count++] = moves->moves[i];
    moves->count = count;
}

/* An even share of what is left for the searches from `index` on. */
static int64_t time_share_ns(const struct board_strategy_list *list, int index,
                             const struct board_budget *budget)
{
    int searches = 1;

    for (int i = index + 1; i < list->count; i++)
        searches += list->items[i].strategy->searches;

    const int64_t left_ns = budget->request->limits.time_ns - board_budget_elapsed_ns(budget);
    return MAX(left_ns / searches, 1);
}

static void save_scores(struct decision *decision, const struct board_step *step)
{
    board_move_list_copy(&decision->ranked, &step->scored);
    memcpy(decision->scores, step->scores, (size_t)step->scored.count * sizeof *step->scores);
}

static int score_of(const struct decision *decision, int move)
{
    for (int i = 0; i < decision->ranked.count; i++)
        if (decision->ranked.moves[i] == move)
            return decision->scores[i];
    return 0;
}

static void make_best(struct analysis *analysis, int move, int score)
{
    if (analysis->best != move) {
        analysis->best = move;
        analysis->pv.count = 0;
        board_move_list_add(&analysis->pv, move);
    }
    analysis->score = score;
}

/* After `near` or `top`, the best of the moves that are left; else the first. */
static int move_to_play(const struct decision *decision, const struct board_position *position)
{
    const struct board_move_list *kept = &decision->kept;
    const bool by_score = decision->scorer.strategy != NULL && decision->scorer.strategy->ranks;
    int best = kept->moves[0];

    if (by_score && board_move_list_has(kept, decision->analysis.best))
        return decision->analysis.best;
    for (int i = 1; i < kept->count; i++) {
        const int move = kept->moves[i];
        const int gain = by_score ? score_for(position->turn,
                                              score_of(decision, move) - score_of(decision, best))
                                  : 0;

        if (gain > 0 || (gain == 0 && board_move_goes_first(position, move, best)))
            best = move;
    }
    return best;
}

static void rank(struct decision *decision, const struct board_request *request,
                 struct board_step *step)
{
    const bool scored = decision->scorer.strategy != NULL;

    board_move_list_copy(&step->scored, scored ? &decision->ranked : request->choices);
    for (int i = 0; i < step->scored.count; i++)
        step->scores[i] = scored ? decision->scores[i] : 0;
    step->analysis.best = decision->analysis.best;
    board_step_rank(step);
    save_scores(decision, step);
}

bool board_strategy_decide(const struct board_strategy_list *list,
                           const struct board_request *request, enum detail detail,
                           struct board_engines *engines, struct random *random,
                           struct decision *decision, struct error *err)
{
    const struct board_budget budget = board_budget_start(request);
    struct board_step step;

    step.engines = engines;
    step.random = random;
    step.book = list->book;
    board_move_list_copy(&decision->kept, request->choices);
    analysis_clear(&decision->analysis);
    decision->scorer.strategy = NULL;
    decision->ranked.count = 0;

    for (int i = 0; i < list->count; i++) {
        step.request = *request;
        step.request.choices = &decision->kept;
        step.score_all = detail == DETAIL_SCORES;
        if (request->limits.time_ns > 0)
            step.request.limits.time_ns = time_share_ns(list, i, &budget);
        if (!take_step(&step, list->items[i], err))
            return false;
        if (step.scored.count > 0) {
            decision->scorer = list->items[i];
            decision->analysis = step.analysis;
            decision->analysis.has_score = true;
            decision->analysis.in_points = list->items[i].strategy->scores_points;
            save_scores(decision, &step);
        }
        narrow(&decision->kept, &step.kept);
        if (detail == DETAIL_MOVE && list->items[i].strategy->is_final && step.kept.count == 1)
            break;
    }

    const int best = move_to_play(decision, request->position);
    make_best(&decision->analysis, best, score_of(decision, best));
    if (detail == DETAIL_SCORES)
        rank(decision, request, &step);
    return true;
}

bool board_decision_line(const struct decision *decision, const struct board_request *request,
                         int index, struct board_engines *engines, struct random *random,
                         struct analysis *line, struct error *err)
{
    const struct board_move_list only = {1, {decision->ranked.moves[index]}};
    struct board_step step = {.request = {request->position, &only, request->limits, {0}},
                              .engines = engines,
                              .random = random};

    *line = decision->analysis;
    make_best(line, only.moves[0], decision->scores[index]);
    if (line->pv.count > 1 || decision->scorer.strategy == NULL)
        return true;
    if (request->limits.time_ns > 0)
        step.request.limits.time_ns = MAX(request->limits.time_ns / decision->kept.count, 1);
    if (line->depth > 0)
        step.request.limits.depth = line->depth;
    if (!take_step(&step, decision->scorer, err))
        return false;
    if (step.analysis.pv.count > 0)
        board_move_list_copy(&line->pv, &step.analysis.pv);
    return true;
}
