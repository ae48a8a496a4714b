/* Every sum is taken in a fixed order, so the width of the compiler's vectors changes nothing. */
#include "board/engines/othello/learn/descent.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/util.h"
#include "board/engines/othello/kernels/kernels.h"

static const float embedding_rate = 0.3F;
static const float common = 0.005F; /* Embeddings picked in a greater share of samples slow down. */
static const float head_rate = 0.003F;
static const float own_head_share = 0.3F; /* Of that rate. */
static const float worst_error = 0.8F;    /* A greater one is a blunder in the game's play. */

enum { CHANNELS = OTHELLO_CHANNELS, HEAD_BATCH = 512, WARM_UP_BATCHES = 100 };

struct head {
    OTHELLO_HEAD_FIELDS(float);
};

enum { HEAD_WEIGHTS = sizeof(struct head) / sizeof(float) };

union head_weights {
    struct head head;
    float flat[HEAD_WEIGHTS];
};

/* A head is the sum of a part that all share and one of its own. They move by Adam (Kingma and Ba,
 * 2015). */
struct head_part {
    union head_weights weights;
    float mean[HEAD_WEIGHTS], mean_square[HEAD_WEIGHTS];
};

struct othello_descent {
    alignas(64) float embeddings[OTHELLO_EMBEDDINGS][CHANNELS];
    float rates[OTHELLO_EMBEDDINGS];
    union head_weights heads[OTHELLO_HEADS], gradients[OTHELLO_HEADS];
    struct head_part shared, own[OTHELLO_HEADS];
    uint64_t steps;
    const struct othello_kernels *kernels;
};

/* The values that a step needs again on its way back. */
struct pass {
    float sums[OTHELLO_SYMMETRIES][CHANNELS];
    float pool[CHANNELS], hidden[CHANNELS];
    float standing, score;
};

/* What each stored weight of a head is multiplied by, and what is added to it to make up for the
 * products that the integer network rounds down. */
static void head_scaling(union head_weights *scales, union head_weights *offsets)
{
    for (int i = 0; i < HEAD_WEIGHTS; i++) {
        scales->flat[i] = OTHELLO_FACTOR_ONE;
        offsets->flat[i] = 0;
    }
    for (int i = 0; i < CHANNELS; i++) {
        scales->head.feature_bias[i] = OTHELLO_FEATURE_ONE;
        scales->head.hidden_bias[i] = OTHELLO_PRODUCT_ONE;
        offsets->head.hidden_bias[i] = 0.5F * CHANNELS;
    }
    scales->head.bias = OTHELLO_PRODUCT_ONE;
    offsets->head.bias = 0.75F * CHANNELS;
}

static float random_within(struct random *random, float spread)
{
    return spread * (float)(2 * random_real(random) - 1);
}

/* Each disc of a pattern adds a random vector, so that like patterns start alike. */
static void start_pattern(float (*embeddings)[CHANNELS], int count, struct random *random)
{
    for (int power = 1; power < count; power *= 3) {
        for (int digit = 1; digit <= 2; digit++) {
            for (int i = 0; i < CHANNELS; i++) {
                float added = random_within(random, 0.05F);
                for (int lower = 0; lower < power; lower++)
                    embeddings[digit * power + lower][i] = embeddings[lower][i] + added;
            }
        }
    }
}

static void start_randomly(struct othello_descent *descent)
{
    struct random random = random_from(0, 0);
    int end = OTHELLO_DISC_EMBEDDINGS;
    for (size_t input = OTHELLO_DISC_INPUTS; input-- > 0;) {
        int first = othello_disc_inputs.first[input * OTHELLO_SYMMETRIES];
        start_pattern(&descent->embeddings[first], end - first, &random);
        end = first;
    }

    struct head *head = &descent->shared.weights.head;
    for (int i = 0; i < CHANNELS; i++) {
        head->feature_bias[i] = head->hidden_bias[i] = 0.1F;
        head->from_pool[i] = random_within(&random, 0.2F);
        head->from_hidden[i] = random_within(&random, 0.2F);
        for (int in = 0; in < CHANNELS; in++)
            head->hidden[in][i] = random_within(&random, 0.2F);
    }
}

static void start_from(struct othello_descent *descent, const struct othello_network *network)
{
    for (int index = 0; index < OTHELLO_EMBEDDINGS; index++)
        for (int i = 0; i < CHANNELS; i++)
            descent->embeddings[index][i] =
                (float)network->embeddings[index][i] / OTHELLO_FEATURE_ONE;

    union head_weights scales, offsets;
    head_scaling(&scales, &offsets);
    for (int stage = 0; stage < OTHELLO_HEADS; stage++) {
        int16_t stored[HEAD_WEIGHTS];
        memcpy(stored, &network->heads[stage], sizeof stored);
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            descent->own[stage].weights.flat[i] =
                ((float)stored[i] - offsets.flat[i]) / scales.flat[i];
    }
}

static int16_t rounded(float value)
{
    return (int16_t)lrintf(MAX(MIN(value, INT16_MAX), INT16_MIN));
}

void othello_descent_export(const struct othello_descent *descent, struct othello_network *network)
{
    for (int index = 0; index < OTHELLO_EMBEDDINGS; index++)
        for (int i = 0; i < CHANNELS; i++)
            network->embeddings[index][i] =
                rounded(descent->embeddings[index][i] * OTHELLO_FEATURE_ONE);

    union head_weights scales, offsets;
    head_scaling(&scales, &offsets);
    for (int stage = 0; stage < OTHELLO_HEADS; stage++) {
        int16_t stored[HEAD_WEIGHTS];
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            stored[i] = rounded(descent->heads[stage].flat[i] * scales.flat[i] + offsets.flat[i]);
        memcpy(&network->heads[stage], stored, sizeof stored);
    }
}

static void sum_heads(struct othello_descent *descent)
{
    for (int stage = 0; stage < OTHELLO_HEADS; stage++)
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            descent->heads[stage].flat[i] =
                descent->shared.weights.flat[i] + descent->own[stage].weights.flat[i];
}

struct othello_descent *othello_descent_new(const struct othello_network *network)
{
    struct othello_descent *descent = pages_alloc_huge(sizeof *descent);
    if (descent == NULL)
        return NULL;
    descent->kernels = othello_kernels_for(cpu_level());
    if (network != NULL)
        start_from(descent, network);
    else
        start_randomly(descent);
    sum_heads(descent);
    return descent;
}

void othello_descent_free(struct othello_descent *descent)
{
    pages_free(descent, sizeof *descent);
}

void othello_descent_calibrate(struct othello_descent *descent,
                               const struct othello_sample *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct othello_inputs inputs;
        descent->kernels->inputs(samples[i].position, samples[i].moves, &inputs);
        for (int input = 0; input < OTHELLO_INPUTS; input++)
            for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++)
                descent->rates[inputs.picked[input][symmetry]]++;
    }
    for (int index = 0; index < OTHELLO_EMBEDDINGS; index++) {
        float share = descent->rates[index] / (float)MAX(count, 1);
        descent->rates[index] = embedding_rate / sqrtf(1 + share / common);
    }
}

static ALWAYS_INLINE void add_scaled(float *restrict to, const float *restrict from, float scale)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANNELS; i++)
        to[i] += scale * from[i];
}

static ALWAYS_INLINE float dot(const float *restrict a, const float *restrict b)
{
    float four[4];
    for (int i = 0; i < 4; i++)
        four[i] =
            (a[i] * b[i] + a[i + 4] * b[i + 4]) + (a[i + 8] * b[i + 8] + a[i + 12] * b[i + 12]);
    return (four[0] + four[2]) + (four[1] + four[3]);
}

static ALWAYS_INLINE float cut(float value, float top)
{
    value = MAX(value, 0);
    return MIN(value, top);
}

/* No gradient passes where cut() had an effect. */
static ALWAYS_INLINE float gated(float gradient, float value, float top)
{
    gradient = value > 0 ? gradient : 0;
    return value < top ? gradient : 0;
}

static void forward(const struct othello_descent *descent, const struct othello_sample *sample,
                    const struct othello_inputs *inputs, struct pass *restrict pass)
{
    const struct head *head = &descent->heads[othello_head_for(sample->position)].head;
    memset(pass->pool, 0, sizeof pass->pool);
    for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++) {
        float sums[CHANNELS];
        memcpy(sums, head->feature_bias, sizeof sums);
        for (int input = 0; input < OTHELLO_INPUTS; input++)
            add_scaled(sums, descent->embeddings[inputs->picked[input][symmetry]], 1);
        memcpy(pass->sums[symmetry], sums, sizeof sums);
        for (int i = 0; i < CHANNELS; i++)
            sums[i] = cut(sums[i], OTHELLO_FEATURE_TOP);
        add_scaled(pass->pool, sums, 1.0F / OTHELLO_POOL_DIVISOR);
    }

    memcpy(pass->hidden, head->hidden_bias, sizeof pass->hidden);
    for (int in = 0; in < CHANNELS; in++)
        add_scaled(pass->hidden, head->hidden[in], pass->pool[in]);
    for (int i = 0; i < CHANNELS; i++)
        pass->hidden[i] = cut(pass->hidden[i], OTHELLO_HIDDEN_TOP);
    pass->standing = (float)sample->standing / OTHELLO_OUTPUT_ONE;
    pass->score = pass->standing * (1 + head->from_patterns) + head->bias +
                  dot(pass->pool, head->from_pool) + dot(pass->hidden, head->from_hidden);
}

float othello_descent_score(const struct othello_descent *descent,
                            const struct othello_sample *sample)
{
    struct othello_inputs inputs;
    struct pass pass;
    descent->kernels->inputs(sample->position, sample->moves, &inputs);
    forward(descent, sample, &inputs, &pass);
    return pass.score * OTHELLO_OUTPUT_ONE;
}

static void back_through_head(const struct head *restrict head, struct head *restrict gradients,
                              const struct pass *restrict pass, float error,
                              float *restrict by_pool)
{
    float by_hidden[CHANNELS];
    gradients->bias += error;
    gradients->from_patterns += error * pass->standing;
    add_scaled(gradients->from_pool, pass->pool, error);
    add_scaled(gradients->from_hidden, pass->hidden, error);
    for (int i = 0; i < CHANNELS; i++)
        by_hidden[i] = error * gated(head->from_hidden[i], pass->hidden[i], OTHELLO_HIDDEN_TOP);
    add_scaled(gradients->hidden_bias, by_hidden, 1);
    for (int in = 0; in < CHANNELS; in++) {
        add_scaled(gradients->hidden[in], by_hidden, pass->pool[in]);
        by_pool[in] =
            (error * head->from_pool[in] + dot(head->hidden[in], by_hidden)) / OTHELLO_POOL_DIVISOR;
    }
}

static void step(struct othello_descent *descent, const struct othello_sample *sample,
                 const struct othello_inputs *inputs, float rate)
{
    struct pass pass;
    forward(descent, sample, inputs, &pass);

    /* Close positions matter most. */
    float error = pass.score - (float)sample->target / OTHELLO_OUTPUT_ONE;
    error = MAX(MIN(error, worst_error), -worst_error) / (1 + pass.score * pass.score / 2);

    const int stage = othello_head_for(sample->position);
    struct head *gradients = &descent->gradients[stage].head;
    float by_pool[CHANNELS];
    back_through_head(&descent->heads[stage].head, gradients, &pass, error, by_pool);
    for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++) {
        float by_sums[CHANNELS];
        for (int i = 0; i < CHANNELS; i++)
            by_sums[i] = gated(by_pool[i], pass.sums[symmetry][i], OTHELLO_FEATURE_TOP);
        add_scaled(gradients->feature_bias, by_sums, 1);
        for (int input = 0; input < OTHELLO_INPUTS; input++) {
            int index = inputs->picked[input][symmetry];
            add_scaled(descent->embeddings[index], by_sums, -rate * descent->rates[index]);
        }
    }
}

static void move_part(struct head_part *part, const float *gradients, float rate)
{
    for (int i = 0; i < HEAD_WEIGHTS; i++) {
        /* The tiny terms keep the means clear of subnormal numbers, which are slow. */
        part->mean[i] = 0.9F * part->mean[i] + 0.1F * gradients[i] + 1e-20F;
        part->mean_square[i] =
            0.99F * part->mean_square[i] + 0.01F * gradients[i] * gradients[i] + 1e-20F;
        part->weights.flat[i] -= rate * part->mean[i] / (sqrtf(part->mean_square[i]) + 0.01F);
    }
}

static void move_heads(struct othello_descent *descent, float rate)
{
    float total[HEAD_WEIGHTS] = {0};
    rate *= head_rate * MIN((float)descent->steps / (HEAD_BATCH * WARM_UP_BATCHES), 1);
    for (int stage = 0; stage < OTHELLO_HEADS; stage++) {
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            total[i] += descent->gradients[stage].flat[i];
        move_part(&descent->own[stage], descent->gradients[stage].flat, rate * own_head_share);
    }
    move_part(&descent->shared, total, rate);
    memset(descent->gradients, 0, sizeof descent->gradients);
    sum_heads(descent);
}

static void fetch(const struct othello_descent *descent, const struct othello_sample *sample,
                  struct othello_inputs *inputs)
{
    descent->kernels->inputs(sample->position, sample->moves, inputs);
    for (int input = 0; input < OTHELLO_DISC_INPUTS; input++)
        for (int symmetry = 0; symmetry < OTHELLO_SYMMETRIES; symmetry++)
            __builtin_prefetch(descent->embeddings[inputs->picked[input][symmetry]]);
}

/* Each sample's embeddings are on their way to the cache during the step before. */
void othello_descent_learn(struct othello_descent *descent, const struct othello_sample *samples,
                           size_t count, float rate)
{
    struct othello_inputs inputs[2];
    for (size_t i = 0; i <= count; i++) {
        if (i < count)
            fetch(descent, &samples[i], &inputs[i % 2]);
        if (i == 0)
            continue;
        step(descent, &samples[i - 1], &inputs[(i - 1) % 2], rate);
        if (++descent->steps % HEAD_BATCH == 0)
            move_heads(descent, rate);
    }
}
