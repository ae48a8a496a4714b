#include "board/strategies/strategy.h"

#include <stdlib.h>

#include "board/engines/general/minimax.h"
#include "board/games/game.h"

enum { USUAL_DEPTH = 4 };

const char *const board_strategy_names[] = {"best",   "win",    "safe", "minimax",
                                            "greedy", "random", NULL};

/* One strategy's turn. It scores the request's choices for x and marks those to keep. */
struct step {
    struct board_request request;
    bool score_all;
    struct board_engines *engines;
    struct random *random;

    struct analysis analysis;
    bool has_scores;
    int scores[SQUARE_LIMIT];
    bool keep[SQUARE_LIMIT];
};

static int own_score(const struct step *step, int index)
{
    return score_for(step->request.position->turn, step->scores[index]);
}

static void keep_from(struct step *step, int least)
{
    for (int i = 0; i < step->request.choices->count; i++)
        step->keep[i] = own_score(step, i) >= least;
}

static void keep_highest(struct step *step)
{
    int highest = own_score(step, 0);

    for (int i = 1; i < step->request.choices->count; i++)
        highest = MAX(highest, own_score(step, i));
    keep_from(step, highest);
}

static void search(struct step *step, bool use_tables, bool exact)
{
    board_minimax_score(&step->request,
                        (struct board_minimax_settings){use_tables, exact, USUAL_DEPTH},
                        step->scores, &step->analysis);
    step->has_scores = true;
}

static void score_greedily(struct step *step)
{
    const struct board_position *position = step->request.position;

    for (int i = 0; i < step->request.choices->count; i++) {
        const int move = step->request.choices->moves[i];
        struct board_position after = *position;

        board_position_play(&after, move);
        const bool wins = after.outcome == outcome_win_for(position->turn);
        step->scores[i] = score_for(
            position->turn, wins ? MINIMAX_WIN - 1 : position->game->move_points(position, move));
    }
    step->has_scores = true;
}

static bool ask_engine(struct step *step, struct error *err)
{
    if (!board_engines_pick(step->engines, &step->request, &step->analysis,
                            step->score_all ? step->scores : NULL, err))
        return false;
    for (int i = 0; i < step->request.choices->count; i++) {
        step->keep[i] = step->request.choices->moves[i] == step->analysis.best;
        if (!step->score_all)
            step->scores[i] = step->analysis.score;
    }
    step->has_scores = true;
    return true;
}

static bool take_step(enum board_strategy strategy, struct step *step, struct error *err)
{
    const size_t count = (size_t)step->request.choices->count;

    analysis_clear(&step->analysis);
    step->has_scores = false;
    memset(step->keep, 0, count * sizeof step->keep[0]);
    switch (strategy) {
    case STRATEGY_BEST:
        return ask_engine(step, err);
    case STRATEGY_WIN:
        search(step, false, true);
        keep_from(step, MINIMAX_WIN_LEAST);
        break;
    case STRATEGY_SAFE:
        search(step, false, true);
        keep_from(step, 1 - MINIMAX_WIN_LEAST);
        break;
    case STRATEGY_MINIMAX:
        search(step, true, step->score_all);
        keep_highest(step);
        break;
    case STRATEGY_GREEDY:
        score_greedily(step);
        keep_highest(step);
        break;
    case STRATEGY_RANDOM:
        step->keep[random_below(step->random, count)] = true;
        break;
    }
    return true;
}

static int distance_from_centre(const struct board_position *position, int square)
{
    const int down = 2 * square_row(square) - (position->height - 1);
    const int right = 2 * square_column(square) - (position->width - 1);

    return down * down + right * right;
}

bool board_strategy_prefers(const struct board_position *position, int a, int b)
{
    if (!position->game->starts_inward || a == b)
        return a < b;

    const int nearer = distance_from_centre(position, b) - distance_from_centre(position, a);
    return nearer != 0 ? nearer > 0 : a < b;
}

static void narrow(struct board_move_list *moves, const bool *keep)
{
    int kept = 0;

    for (int i = 0; i < moves->count; i++)
        if (keep[i])
            moves->moves[kept++] = moves->moves[i];
    if (kept > 0)
        moves->count = kept;
}

static void conclude(struct decision *decision, const struct board_position *position,
                     const int *score_of_move)
{
    struct analysis *analysis = &decision->analysis;
    int best = decision->kept.moves[0];

    for (int i = 1; i < decision->kept.count; i++)
        if (board_strategy_prefers(position, decision->kept.moves[i], best))
            best = decision->kept.moves[i];
    if (analysis->best != best) {
        analysis->best = best;
        analysis->pv.count = 0;
        board_move_list_add(&analysis->pv, best);
    }
    analysis->score = score_of_move[best - MOVE_PASS];
}

bool board_strategy_searches(enum board_strategy strategy)
{
    return strategy != STRATEGY_GREEDY && strategy != STRATEGY_RANDOM;
}

/* An even share of what is left for the searches from `index` on. */
static int64_t time_share_ns(const struct board_strategy_list *list, int index,
                             const struct board_budget *budget)
{
    int searches = 1;

    for (int i = index + 1; i < list->count; i++)
        searches += board_strategy_searches(list->items[i]);

    const int64_t left_ns = budget->request->limits.time_ns - board_budget_elapsed_ns(budget);
    return MAX(left_ns / searches, 1);
}

bool board_strategy_decide(const struct board_strategy_list *list,
                           const struct board_request *request, enum detail detail,
                           struct board_engines *engines, struct random *random,
                           struct decision *decision, struct error *err)
{
    const struct board_budget budget = board_budget_start(request);
    int score_of_move[SQUARE_LIMIT - MOVE_PASS] = {0};
    struct step step;

    step.request = *request;
    step.request.choices = &decision->kept;
    step.score_all = detail == DETAIL_SCORES;
    step.engines = engines;
    step.random = random;
    board_move_list_copy(&decision->kept, request->choices);
    analysis_clear(&decision->analysis);

    for (int i = 0; i < list->count; i++) {
        if (request->limits.time_ns > 0)
            step.request.limits.time_ns = time_share_ns(list, i, &budget);
        if (!take_step(list->items[i], &step, err))
            return false;
        if (step.has_scores) {
            decision->analysis = step.analysis;
            decision->analysis.has_score = true;
            for (int j = 0; j < decision->kept.count; j++)
                score_of_move[decision->kept.moves[j] - MOVE_PASS] = step.scores[j];
        }
        narrow(&decision->kept, step.keep);
    }
    conclude(decision, request->position, score_of_move);
    for (int i = 0; i < request->choices->count; i++)
        decision->scores[i] = score_of_move[request->choices->moves[i] - MOVE_PASS];
    return true;
}

bool board_strategy_list_parse(struct board_strategy_list *list, struct span text,
                               struct error *err)
{
    struct span name;

    list->count = 0;
    for (bool more = true; more;) {
        int index = 0;

        more = span_split(text, ',', &name, &text);
        while (board_strategy_names[index] != NULL &&
               !span_is_any_case(span_trim(name), board_strategy_names[index]))
            index++;
        if (board_strategy_names[index] == NULL)
            return error_set(err, "'%.*s' is not one of best, win, safe, minimax, greedy, random",
                             SPAN_ARGS(name));
        if (list->count == STRATEGIES_MAX)
            return error_set(err, "a list holds at most %d strategies", STRATEGIES_MAX);
        list->items[list->count++] = (enum board_strategy)index;
    }
    return true;
}
