#include "board/review/review.h"

#include <math.h>

enum { EXACT_EMPTIES = 18, COUNTING_DEPTH = 12, COUNTING_NODES = 2000000, OTHER_NODES = 100000 };
enum { USUAL_CLEAR_LEAD = 256 };

/* Of the chance of winning. */
static const double mistake_drop = 0.15, blunder_drop = 0.3;

static struct limits limits_for(const struct board_reviewer *reviewer,
                                const struct board_position *position)
{
    const struct board_strategy_use *first = reviewer->strategies->items;
    const int empties = board_position_empty_count(position);

    if (limits_given(&reviewer->limits) || first->strategy != &board_strategy_best ||
        first->number > 0)
        return reviewer->limits;
    if (position->game->counts == NULL)
        return (struct limits){.nodes = OTHER_NODES};
    if (empties <= EXACT_EMPTIES)
        return (struct limits){.depth = empties};
    return (struct limits){.depth = COUNTING_DEPTH, .nodes = COUNTING_NODES};
}

static bool search(struct board_reviewer *reviewer, const struct board_position *position,
                   struct decision *decision, struct error *err)
{
    struct board_move_list choices;
    const struct board_request request = {position, &choices, limits_for(reviewer, position), {0}};

    board_position_moves(position, &choices);
    if (!board_strategy_decide(reviewer->strategies, &request, DETAIL_ANALYSIS, reviewer->engines,
                               &reviewer->random, decision, err))
        return false;
    return decision->analysis.has_score ||
           error_set(err, "these strategies give no scores; add best to -s");
}

static int win_score_of(const struct board_strategy *scorer, const struct board_game *game)
{
    if (scorer->win_score > 0)
        return scorer->win_score;
    return game->counts != NULL ? 0 : BOARD_ENGINE_WIN;
}

static int final_score(const struct board_review *review, const struct board_position *position)
{
    if (review->win_score == 0) {
        const struct disc_counts counts = position->game->counts(position);
        return counts.x - counts.o;
    }
    if (position->outcome == OUTCOME_DRAW)
        return 0;
    return position->outcome == OUTCOME_X_WINS ? review->win_score : -review->win_score;
}

/* All forced wins are worth the same. */
static int levelled(const struct board_review *review, int score)
{
    if (board_score_win_plies(score, review->in_points) < 0)
        return score;
    return score > 0 ? review->win_score : -review->win_score;
}

/* A rough chance that x wins at this score, from 0 to 1. */
static double win_chance(const struct board_review *review, int score)
{
    const int clear_lead = review->game->position.game->clear_lead;

    return 1 / (1 + exp(-(double)score / (clear_lead > 0 ? clear_lead : USUAL_CLEAR_LEAD)));
}

static void grade(const struct board_review *review, int before, struct board_reviewed_move *move)
{
    const int fall = levelled(review, before) - levelled(review, move->score);
    const double drop = fabs(win_chance(review, before) - win_chance(review, move->score));

    move->loss = move->move == move->best ? 0 : MAX(score_for(move->side, fall), 0);
    if (move->loss == 0)
        move->grade = GRADE_BEST;
    else if (drop < mistake_drop)
        move->grade = GRADE_FAIR;
    else
        move->grade = drop < blunder_drop ? GRADE_MISTAKE : GRADE_BLUNDER;
}

bool board_review_game(struct board_review *review, struct board_reviewer *reviewer,
                       struct error *err)
{
    const struct board_record *game = review->game;
    struct board_position position = game->start;
    struct decision decision;
    struct analysis *found = &decision.analysis;

    if (!search(reviewer, &position, &decision, err))
        return false;
    review->in_points = found->in_points;
    review->win_score = win_score_of(decision.scorer.strategy, position.game);
    review->first_score = found->score;
    for (int i = 0; i < game->moves.count; i++) {
        struct board_reviewed_move *move = &review->moves[i];
        const int before = found->score;

        *move = (struct board_reviewed_move){
            .side = position.turn, .move = game->moves.moves[i], .best = found->best};
        board_position_play(&position, move->move);
        if (position.outcome != OUTCOME_ONGOING)
            found->score = final_score(review, &position);
        else if (!search(reviewer, &position, &decision, err))
            return false;
        move->score = found->score;
        grade(review, before, move);
    }
    return true;
}

void board_review_write_name(struct output *out, const struct board_review *review, enum side side)
{
    struct span name;

    if (board_record_find_note(review->game, side == SIDE_X ? "x" : "o", &name))
        board_note_unescape(out, name);
}
