/* Each weight is tracked through the stages of the game by a Kalman filter of its own, which lets
 * it drift a little from one stage to the next. So a rare pattern learns fast, a common one
 * settles, and neighbouring stages share what they know. One sweep from the end of the game to
 * its start also computes the TD(lambda) targets, as each stage can lean on the one just fitted.
 * A second sweep goes on from there the other way, and the two estimates are averaged by their
 * certainty. */
#include "board/engines/othello/learn/fit_patterns.h"

#include <math.h>
#include <stdlib.h>

#include "base/util.h"

/* Variances, as fractions of that of a target's noise. */
static const float first_variance = 0.1F;
static const float drift = 0.0375F; /* For each stage. */

/* Features overlap and a game's positions share their noise, so one teaches less than it seems. */
static const float novelty = 0.5F;

/* Close positions matter most: one with this lead counts half. */
static const float lopsided = 16 * OTHELLO_DISC;

struct estimate {
    float mean, variance;
};

struct fit {
    const struct othello_kernels *kernels;
    const struct othello_patterns *patterns;
    uint64_t area;
    const struct learn_settings *settings;
    uint32_t *twin;             /* For each slot, the one that it shares with its mirror image. */
    struct estimate *estimates; /* For one stage, by twin. */
    struct estimate *backward;  /* The estimates of the first sweep at each stage. */
    float *later;               /* For each game, the lambda-return so far, for its first mover. */
};

static uint32_t power_of_3(int exponent)
{
    uint32_t power = 1;
    while (exponent-- > 0)
        power *= 3;
    return power;
}

static void find_twins(const struct othello_patterns *patterns, uint32_t *twin)
{
    for (uint32_t slot = 0; slot < patterns->slots; slot++)
        twin[slot] = slot;
    for (int i = 0; i < patterns->shape_count; i++) {
        const struct othello_shape *shape = &patterns->shapes[i];
        for (uint32_t number = power_of_3(shape->length); number-- > 0;) {
            uint32_t image = 0;
            uint32_t rest = number;
            for (int digit = 0; digit < shape->length; digit++, rest /= 3)
                image += rest % 3 * power_of_3(shape->mirror[digit]);
            twin[shape->first_slot + number] = shape->first_slot + MIN(number, image);
        }
    }
}

static void find_slots(const struct fit *fit, const struct othello_turn *turn,
                       uint32_t slots[OTHELLO_FEATURES])
{
    fit->kernels->features(fit->patterns, turn->position, turn->moves, fit->area, slots);
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++)
        slots[feature] = fit->twin[slots[feature]];
}

static struct estimate predict(const struct fit *fit, const uint32_t slots[OTHELLO_FEATURES])
{
    struct estimate even = {0, 0};
    struct estimate odd = {0, 0};
    for (int feature = 0; feature < OTHELLO_FEATURES; feature += 2) {
        even.mean += fit->estimates[slots[feature]].mean;
        even.variance += fit->estimates[slots[feature]].variance;
        odd.mean += fit->estimates[slots[feature + 1]].mean;
        odd.variance += fit->estimates[slots[feature + 1]].variance;
    }
    return (struct estimate){even.mean + odd.mean, even.variance + odd.variance};
}

static void observe(struct fit *fit, const uint32_t slots[OTHELLO_FEATURES], float target)
{
    struct estimate sum = predict(fit, slots);
    float lead = sum.mean / lopsided;
    float gain = 1 / (sum.variance + 1 + lead * lead);
    float innovation = (target - sum.mean) * gain;
    float shrink = gain * novelty;
    for (int feature = 0; feature < OTHELLO_FEATURES; feature++) {
        struct estimate *weight = &fit->estimates[slots[feature]];
        weight->mean += weight->variance * innovation;
        weight->variance -= weight->variance * weight->variance * shrink;
    }
}

/* Sets the target before move `ply`, given those after it, and updates the game's `later`. */
static void set_target(const struct fit *fit, struct othello_game *game, int ply, int sign,
                       const uint32_t slots[OTHELLO_FEATURES], float *later)
{
    if (ply >= game->first_exact) {
        *later = (float)(sign * game->targets[ply]);
        return;
    }
    game->targets[ply] = (int16_t)lrintf((float)sign * *later);
    float guess = MAX(MIN(predict(fit, slots).mean, OTHELLO_SCORE_MAX), -OTHELLO_SCORE_MAX);
    float lambda = (float)fit->settings->lambda;
    *later = lambda * *later + (1 - lambda) * (float)sign * guess;
}

/* Learns from the game's positions in one stage. With `later`, sets their targets first. */
static void learn_game(struct fit *fit, struct othello_game *game, int stage, float *later)
{
    int end = MIN(game->empties - stage * OTHELLO_STAGE_PLIES, game->length);
    int first = MAX(game->empties - (stage + 1) * OTHELLO_STAGE_PLIES, 0);
    if (first >= end)
        return;
    struct othello_turn turns[OTHELLO_SQUARES];
    uint32_t slots[OTHELLO_STAGE_PLIES][OTHELLO_FEATURES];
    othello_game_replay(game, fit->kernels, fit->area, first, end, turns);
    for (int ply = first; ply < end; ply++)
        find_slots(fit, &turns[ply], slots[ply - first]);
    for (int ply = end - 1; later != NULL && ply >= first; ply--)
        set_target(fit, game, ply, turns[ply].sign, slots[ply - first], later);
    for (int ply = first; ply < end; ply++)
        observe(fit, slots[ply - first], game->targets[ply]);
}

static void let_drift(struct fit *fit)
{
    for (uint32_t slot = 0; slot < fit->patterns->slots; slot++)
        fit->estimates[slot].variance = MIN(fit->estimates[slot].variance + drift, first_variance);
}

static void tell_progress(const struct fit *fit, int stages_swept)
{
    learn_progress(fit->settings, "fitting", (size_t)stages_swept,
                   2 * (size_t)fit->patterns->stages);
}

static void sweep_backward(struct fit *fit, struct othello_game *games, size_t count)
{
    uint32_t slots = fit->patterns->slots;
    for (uint32_t slot = 0; slot < slots; slot++)
        fit->estimates[slot] = (struct estimate){0, first_variance};
    for (int stage = 0; stage < fit->patterns->stages; stage++) {
        tell_progress(fit, stage);
        for (size_t i = 0; i < count; i++)
            learn_game(fit, &games[i], stage, &fit->later[i]);
        for (uint32_t slot = 0; slot < slots; slot++)
            fit->backward[(size_t)stage * slots + slot] = fit->estimates[slot];
        let_drift(fit);
    }
}

static int8_t weight_between(struct estimate a, struct estimate b)
{
    float mean = (a.mean * b.variance + b.mean * a.variance) / (a.variance + b.variance);
    return (int8_t)lrintf(MAX(MIN(mean, INT8_MAX), -INT8_MAX));
}

static void sweep_forward(struct fit *fit, struct othello_game *games, size_t count,
                          int8_t *weights)
{
    uint32_t slots = fit->patterns->slots;
    for (int stage = fit->patterns->stages - 1; stage >= 0; stage--) {
        tell_progress(fit, 2 * fit->patterns->stages - 1 - stage);
        for (size_t i = count; i-- > 0;)
            learn_game(fit, &games[i], stage, NULL);
        size_t base = (size_t)stage * slots;
        for (uint32_t slot = 0; slot < slots; slot++)
            weights[base + slot] = weight_between(fit->backward[base + fit->twin[slot]],
                                                  fit->estimates[fit->twin[slot]]);
        let_drift(fit);
    }
}

int8_t *othello_fit_patterns(struct othello_game *games, size_t count, int size,
                             const struct learn_settings *settings)
{
    const struct othello_patterns *patterns = othello_patterns_for(size);
    struct fit fit = {
        .kernels = othello_kernels_for(cpu_level()),
        .patterns = patterns,
        .area = othello_area(size),
        .settings = settings,
        .twin = calloc(patterns->slots, sizeof *fit.twin),
        .estimates = calloc(patterns->slots, sizeof *fit.estimates),
        .backward = calloc(othello_weight_count(patterns), sizeof *fit.backward),
        .later = calloc(count, sizeof *fit.later),
    };
    int8_t *weights = NULL;
    if (fit.twin != NULL && fit.estimates != NULL && fit.backward != NULL && fit.later != NULL)
        weights = malloc(othello_weight_count(patterns));
    if (weights != NULL) {
        find_twins(patterns, fit.twin);
        sweep_backward(&fit, games, count);
        sweep_forward(&fit, games, count, weights);
    }
    free(fit.twin);
    free(fit.estimates);
    free(fit.backward);
    free(fit.later);
    return weights;
}
