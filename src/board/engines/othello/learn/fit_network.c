/* The positions of one game are too alike to learn from in a row, and those of all games too many
 * to hold. So the games are taken in batches: a batch is labelled by TD(lambda) with the network as
 * it stands, and its positions are then learnt in random order. */
#include "board/engines/othello/learn/fit_network.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/util.h"
#include "board/engines/othello/learn/descent.h"

enum {
    DEFAULT_EPOCHS = 2,
    BATCH_GAMES = 4096,
};

struct fit {
    const struct othello_kernels *kernels;
    struct othello_model model; /* With the network so far, once there is one. */
    float lambda;
    struct othello_sample *samples;
    size_t count;
};

static void add_samples(struct fit *fit, const struct othello_game *game)
{
    struct othello_turn turns[OTHELLO_SQUARES];
    othello_game_replay(game, fit->kernels, UINT64_MAX, 0, game->length, turns);

    float later = 0; /* The lambda-return, for the game's first mover. */
    for (int ply = game->length - 1; ply >= 0; ply--) {
        const struct othello_turn *turn = &turns[ply];
        const bool exact = ply >= game->first_exact;
        if (exact)
            later = (float)(turn->sign * game->targets[ply]);
        if (game->empties - ply < OTHELLO_NETWORK_LEAST_EMPTIES)
            continue;

        int score = fit->kernels->evaluate(&fit->model, turn->position, turn->moves, UINT64_MAX);
        fit->samples[fit->count++] =
            (struct othello_sample){turn->position, turn->moves, (int16_t)score,
                                    (int16_t)lrintf((float)turn->sign * later)};
        if (exact)
            continue;
        if (fit->model.network != NULL)
            score = fit->kernels->correct(fit->model.network, turn->position, turn->moves, score);
        later = fit->lambda * later + (1 - fit->lambda) * (float)(turn->sign * score);
    }
}

/* The learning rate falls evenly to nothing. */
static void descend(struct fit *fit, struct othello_descent *descent,
                    struct othello_network *network, const struct othello_game *games, size_t count,
                    const struct learn_settings *settings)
{
    struct random random = random_from(0, 1);
    const size_t total = count * (size_t)(settings->epochs > 0 ? settings->epochs : DEFAULT_EPOCHS);
    for (size_t done = 0; done < total;) {
        const size_t batch = MIN(MIN(BATCH_GAMES, count), total - done);
        learn_progress(settings, "fitting", done, total);
        fit->count = 0;
        for (size_t i = 0; i < batch; i++)
            add_samples(fit, &games[(done + i) % count]);
        random_shuffle(&random, fit->samples, fit->count, sizeof *fit->samples);
        if (done == 0)
            othello_descent_calibrate(descent, fit->samples, fit->count);

        const float rate = 1 - ((float)done + (float)batch / 2) / (float)total;
        othello_descent_learn(descent, fit->samples, fit->count, rate);
        othello_descent_export(descent, network);
        fit->model.network = network;
        done += batch;
    }
}

struct othello_network *othello_fit_network(const struct othello_game *games, size_t count,
                                            const struct othello_model *start,
                                            const struct learn_settings *settings)
{
    struct fit fit = {
        .kernels = othello_kernels_for(cpu_level()),
        .model = *start,
        .lambda = (float)settings->lambda,
        .samples = calloc(MIN(BATCH_GAMES, count) * OTHELLO_SQUARES, sizeof *fit.samples),
    };
    struct othello_descent *descent = othello_descent_new(start->network);
    struct othello_network *network = NULL;
    if (fit.samples != NULL && descent != NULL)
        network = malloc(sizeof *network);
    if (network != NULL)
        descend(&fit, descent, network, games, count, settings);
    othello_descent_free(descent);
    free(fit.samples);
    return network;
}
