#include "board/engines/inarow/learn/descent.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

#define EMBEDDING_TOP ((float)EMBEDDING_MAX / FEATURE_ONE)
#define WEIGHT_TOP ((float)WEIGHT_MAX / WEIGHT_ONE)
#define FACTOR_RATE 0.005F
#define FACTOR_DAMPING 0.1F /* Keeps rare factors from leaping at their first gradient. */
#define OWN_FACTOR_DECAY 0.002F
#define HEAD_RATE 0.012F
#define HEAD_DECAY 0.0001F
#define RENJU_DECAY 0.002F

enum {
    STRETCHES = (1 << (WINDOW_REACH + 1)) - 1, /* What one side has and could use in one half. */
    STRETCH_PAIRS = STRETCHES * (STRETCHES + 1) / 2,

    /* Where each kind of factor starts. Each embedding's own factor has its index. */
    SHAPE_FACTORS = EMBEDDINGS,
    HALF_FACTORS = SHAPE_FACTORS + SHAPE_COUNT * SHAPE_COUNT,
    STRETCH_FACTORS = HALF_FACTORS + WINDOW_HALVES,
    FACTORS = STRETCH_FACTORS + 2 * STRETCH_PAIRS,

    SHARED_FACTORS_EACH = 5,
};

/* Adam's running means (Kingma and Ba, 2015). */
struct moments {
    float gradient, square;
};

struct gomoku_descent {
    struct gomoku_net weights, gradients;
    struct gomoku_sheet sheet;
    float first_embedding[EMBEDDINGS][CHANNELS]; /* The factors are added to it. */
    float factors[FACTORS][CHANNELS];
    float shared_gradients[FACTORS - EMBEDDINGS][CHANNELS];
    float mean_square[FACTORS];
    uint16_t shared[EMBEDDINGS][SHARED_FACTORS_EACH];
    bool bare[EMBEDDINGS]; /* Those without stones stay 0, so the board's size does not matter. */
    uint16_t embeddings[WINDOW_COUNT][2];

    /* For renju these are differences from the plain head. */
    union gomoku_head_weights heads[HEAD_KINDS];
    struct moments moments[HEAD_KINDS][HEAD_WEIGHTS];
};

static uint32_t stretch_of(struct window_half half, int side)
{
    int usable = MIN(half.room, __builtin_ctz(half.stones[!side] | 1U << WINDOW_REACH));
    unsigned all = (1U << usable) - 1;
    return all + (half.stones[side] & all);
}

static void describe_window(struct gomoku_descent *descent, const struct inarow_board *board,
                            uint32_t behind, uint32_t ahead)
{
    uint32_t window = window_join(behind, ahead);
    uint32_t index = inarow_model_embedding_index(behind, ahead);
    struct window_half halves[2] = {window_split_half(behind), window_split_half(ahead)};
    unsigned pair = board->shape_table[window];
    uint16_t *shared = descent->shared[index];

    descent->embeddings[window][LINE_X] = (uint16_t)index;
    descent->embeddings[window][LINE_O] = (uint16_t)inarow_model_embedding_index(
        inarow_model_swap_half(behind), inarow_model_swap_half(ahead));
    descent->bare[index] =
        behind == window_bare_half(halves[0].room) && ahead == window_bare_half(halves[1].room);
    shared[0] =
        (uint16_t)(SHAPE_FACTORS + (pair & SHAPE_MASK) * SHAPE_COUNT + (pair >> SHAPE_BITS));
    shared[1] = (uint16_t)(HALF_FACTORS + behind);
    shared[2] = (uint16_t)(HALF_FACTORS + ahead);
    for (int side = 0; side < 2; side++) {
        uint32_t stretches =
            inarow_model_embedding_index(stretch_of(halves[0], side), stretch_of(halves[1], side));
        shared[3 + side] = (uint16_t)(STRETCH_FACTORS + (uint32_t)side * STRETCH_PAIRS + stretches);
    }
}

static void fill_randomly(float *values, int count, float spread, struct random *random)
{
    for (int i = 0; i < count; i++)
        values[i] = spread * (float)(2 * random_real(random) - 1);
}

/* Rounds as the stored weights will be, so that learning makes up for it. */
static void sum_factors(struct gomoku_descent *descent, int index)
{
    const float shift = 0x1.8p23F / FEATURE_ONE; /* Adding this leaves no finer bits. */
    float sum[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        sum[i] = descent->first_embedding[index][i] + descent->factors[index][i];
    for (int n = 0; n < SHARED_FACTORS_EACH; n++)
        for (int i = 0; i < CHANNELS; i++)
            sum[i] += descent->factors[descent->shared[index][n]][i];
    for (int i = 0; i < CHANNELS; i++) {
        float value = MAX(sum[i], -EMBEDDING_TOP);
        sum[i] = MIN(value, EMBEDDING_TOP);
    }
    for (int i = 0; i < CHANNELS; i++) {
        float shifted = sum[i] + shift;
        descent->weights.embedding[index][i] = shifted - shift;
    }
}

static void refresh_weights(struct gomoku_descent *descent)
{
    for (int index = 0; index < EMBEDDINGS; index++)
        if (!descent->bare[index])
            sum_factors(descent, index);
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        for (int i = 0; i < HEAD_WEIGHTS; i++) {
            float weight = descent->heads[HEAD_PLAIN].flat[i] +
                           (kind != HEAD_PLAIN ? descent->heads[kind].flat[i] : 0);
            descent->weights.heads[kind].flat[i] = MIN(MAX(weight, -WEIGHT_TOP), WEIGHT_TOP);
        }
    }
}

static void start_randomly(struct gomoku_descent *descent)
{
    struct random random = random_from(0, 0);
    struct gomoku_head *head = &descent->heads[HEAD_PLAIN].head;
    for (int factor = SHAPE_FACTORS; factor < HALF_FACTORS; factor++)
        fill_randomly(descent->factors[factor], CHANNELS, 0.15F, &random);
    for (int view = 0; view < 2; view++) {
        for (int in = 0; in < CHANNELS; in++) {
            fill_randomly(head->hidden[view][in], CHANNELS, 0.08F, &random);
            fill_randomly(head->query[view][in], CHANNELS, 0.05F, &random);
        }
        fill_randomly(head->query_bias[view], CHANNELS, 0.5F, &random);
    }
    fill_randomly(head->score, CHANNELS, 0.2F, &random);
}

static void start_from(struct gomoku_descent *descent, const struct inarow_model *model)
{
    for (int index = 0; index < EMBEDDINGS; index++)
        for (int i = 0; i < CHANNELS; i++)
            descent->first_embedding[index][i] = (float)model->embedding[index][i] / FEATURE_ONE;
    for (int kind = 0; kind < HEAD_KINDS; kind++) {
        for (int i = 0; i < HEAD_WEIGHTS; i++) {
            int shared = kind != HEAD_PLAIN ? model->heads[HEAD_PLAIN].flat[i] : 0;
            descent->heads[kind].flat[i] =
                (float)(model->heads[kind].flat[i] - shared) / WEIGHT_ONE;
        }
    }
}

struct gomoku_descent *gomoku_descent_new(const struct inarow_model *model)
{
    struct gomoku_descent *descent = pages_alloc_huge(sizeof *descent);
    if (descent == NULL)
        return NULL;

    struct inarow_board board;
    inarow_board_init(&board, &(struct inarow_rules){1, 1, WINDOW_REACH + 1, LINE_FREESTYLE});
    for (uint32_t behind = 0; behind < WINDOW_HALVES; behind++)
        for (uint32_t ahead = 0; ahead < WINDOW_HALVES; ahead++)
            describe_window(descent, &board, behind, ahead);

    if (model != NULL)
        start_from(descent, model);
    else
        start_randomly(descent);
    refresh_weights(descent);
    return descent;
}

void gomoku_descent_free(struct gomoku_descent *descent)
{
    pages_free(descent, sizeof *descent);
}

struct gomoku_student gomoku_descent_student(struct gomoku_descent *descent)
{
    const struct gomoku_descent *readable = descent;
    return (struct gomoku_student){.weights = &descent->weights,
                                   .gradients = &descent->gradients,
                                   .embeddings = readable->embeddings,
                                   .sheet = &descent->sheet};
}

static float mean_square(const float *values)
{
    float sums[4] = {0};
    for (int first = 0; first < CHANNELS; first += 4)
        for (int i = 0; i < 4; i++)
            sums[i] += values[first + i] * values[first + i];
    return (sums[0] + sums[1] + sums[2] + sums[3]) / CHANNELS;
}

/* RMSProp, with one running mean for all the channels of a factor. Clears the gradient. */
static void move_factor(struct gomoku_descent *descent, int factor, float *restrict gradient,
                        float square, float rate)
{
    float *mean = &descent->mean_square[factor];
    *mean = *mean > 0 ? 0.98F * *mean + 0.02F * square : square;
    float step = rate * FACTOR_RATE / (sqrtf(*mean) + FACTOR_DAMPING);
    float kept = factor < EMBEDDINGS ? 1 - rate * OWN_FACTOR_DECAY : 1;
    for (int i = 0; i < CHANNELS; i++) {
        descent->factors[factor][i] = kept * descent->factors[factor][i] - step * gradient[i];
        gradient[i] = 0;
    }
}

static void move_embedding(struct gomoku_descent *descent, int index, float rate)
{
    float *gradient = descent->gradients.embedding[index];
    float square = mean_square(gradient);
    if (square == 0)
        return;

    /* A weight at its bound is not pushed further out. */
    float passed[CHANNELS];
    for (int i = 0; i < CHANNELS; i++) {
        float weight = descent->weights.embedding[index][i];
        float push = gradient[i];
        float outwards = push < 0 ? weight : -weight;
        passed[i] = outwards < EMBEDDING_TOP ? push : 0;
    }
    memset(gradient, 0, sizeof passed);
    for (int n = 0; n < SHARED_FACTORS_EACH; n++) {
        float *shared = descent->shared_gradients[descent->shared[index][n] - EMBEDDINGS];
        for (int i = 0; i < CHANNELS; i++)
            shared[i] += passed[i];
    }
    move_factor(descent, index, passed, square, rate);
}

static void move_head(struct gomoku_descent *descent, enum inarow_model_head_kind kind, float rate)
{
    const union gomoku_head_weights *gradients = descent->gradients.heads;
    float kept = 1 - rate * (kind == HEAD_PLAIN ? HEAD_DECAY : RENJU_DECAY);
    float damping = kind == HEAD_PLAIN ? 0.01F : 0.3F;

    for (int i = 0; i < HEAD_WEIGHTS; i++) {
        float gradient = gradients[kind].flat[i];
        if (kind == HEAD_PLAIN)
            gradient += gradients[HEAD_RENJU_X].flat[i] + gradients[HEAD_RENJU_O].flat[i];
        struct moments *moments = &descent->moments[kind][i];
        /* The tiny terms keep the means clear of subnormal numbers, which are slow. */
        moments->gradient = 0.9F * moments->gradient + 0.1F * gradient + 1e-20F;
        moments->square = 0.99F * moments->square + 0.01F * gradient * gradient + 1e-20F;
        float *weight = &descent->heads[kind].flat[i];
        *weight = kept * *weight -
                  rate * HEAD_RATE * moments->gradient / (sqrtf(moments->square) + damping);
    }
}

void gomoku_descent_apply(struct gomoku_descent *descent, float rate)
{
    for (int index = 0; index < EMBEDDINGS; index++)
        if (!descent->bare[index])
            move_embedding(descent, index, rate);
    for (int factor = EMBEDDINGS; factor < FACTORS; factor++) {
        float *gradient = descent->shared_gradients[factor - EMBEDDINGS];
        float square = mean_square(gradient);
        if (square > 0)
            move_factor(descent, factor, gradient, square, rate);
    }
    for (enum inarow_model_head_kind kind = 0; kind < HEAD_KINDS; kind++)
        move_head(descent, kind, rate);
    memset(descent->gradients.heads, 0, sizeof descent->gradients.heads);
    refresh_weights(descent);
}

void gomoku_descent_export(const struct gomoku_descent *descent, struct inarow_model *model)
{
    const struct gomoku_net *weights = &descent->weights;
    for (int index = 0; index < EMBEDDINGS; index++)
        for (int i = 0; i < CHANNELS; i++)
            model->embedding[index][i] = (int8_t)lrintf(weights->embedding[index][i] * FEATURE_ONE);
    for (int kind = 0; kind < HEAD_KINDS; kind++)
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            model->heads[kind].flat[i] = (int16_t)lrintf(weights->heads[kind].flat[i] * WEIGHT_ONE);
}
