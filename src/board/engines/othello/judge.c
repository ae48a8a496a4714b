#include "board/engines/othello/judge.h"

enum {
    USUAL_CORRECTION = 8 * OTHELLO_DISC, /* The network seldom changes a score by more. */
    NOT_REFINED = INT16_MIN,
};

void othello_judge_start(struct othello_judge *judge, const struct othello_kernels *kernels,
                         const struct othello_model *model, uint64_t area)
{
    judge->kernels = kernels;
    judge->model = *model;
    judge->area = area;
    judge->generation++;
}

static struct othello_judgement *look_up(struct othello_judge *judge,
                                         struct othello_position position, uint64_t moves)
{
    const uint64_t hash = othello_hash(position);
    const uint32_t check = (uint32_t)(hash >> (32 - OTHELLO_JUDGEMENT_BITS)) + judge->generation;
    struct othello_judgement *judgement = &judge->recent[hash >> (64 - OTHELLO_JUDGEMENT_BITS)];
    if (judgement->check != check) {
        const int standing = judge->kernels->evaluate(&judge->model, position, moves, judge->area);
        *judgement = (struct othello_judgement){check, (int16_t)standing, NOT_REFINED};
    }
    return judgement;
}

int othello_judge_standing(struct othello_judge *judge, struct othello_position position,
                           uint64_t moves)
{
    return look_up(judge, position, moves)->standing;
}

int othello_judge_refined(struct othello_judge *judge, struct othello_position position,
                          uint64_t moves, int alpha, int beta)
{
    struct othello_judgement *judgement = look_up(judge, position, moves);
    const int standing = judgement->standing;
    if (judge->model.network == NULL ||
        othello_count(othello_empty(position, judge->area)) < OTHELLO_NETWORK_LEAST_EMPTIES ||
        standing <= alpha - USUAL_CORRECTION || standing >= beta + USUAL_CORRECTION)
        return standing;
    if (judgement->refined == NOT_REFINED)
        judgement->refined =
            (int16_t)judge->kernels->correct(judge->model.network, position, moves, standing);
    return judgement->refined;
}
