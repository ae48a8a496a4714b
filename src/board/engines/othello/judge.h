/* Evaluates positions for one thread, and keeps the latest results: ordering, ProbCut and each
 * further iteration ask for the same ones. */
#ifndef BOARD_ENGINES_OTHELLO_JUDGE_H
#define BOARD_ENGINES_OTHELLO_JUDGE_H

#include "board/engines/othello/kernels/kernels.h"

enum { OTHELLO_JUDGEMENT_BITS = 14 };

struct othello_judgement {
    uint32_t check; /* More bits of the hash. A rare clash misleads estimates, but never a proof. */
    int16_t standing, refined;
};

/* Starts as all zeros. */
struct othello_judge {
    const struct othello_kernels *kernels;
    struct othello_model model;
    uint64_t area;
    uint32_t generation; /* Part of each check, so that no search depends on an earlier one. */
    struct othello_judgement recent[1 << OTHELLO_JUDGEMENT_BITS];
};

void othello_judge_start(struct othello_judge *judge, const struct othello_kernels *kernels,
                         const struct othello_model *model, uint64_t area);

/* For these two the model must have weights, and `moves` are all that the mover has. */

/* What the position is worth by the patterns alone. */
int othello_judge_standing(struct othello_judge *judge, struct othello_position position,
                           uint64_t moves);

/* The same, corrected by the network if that may bring it between `alpha` and `beta`. */
int othello_judge_refined(struct othello_judge *judge, struct othello_position position,
                          uint64_t moves, int alpha, int beta);

#endif
