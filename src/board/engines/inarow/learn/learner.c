#include "board/engines/inarow/learn/learner.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "board/engines/inarow/learn/descent.h"
#include "board/engines/inarow/learn/game.h"

#define DEFAULT_LAMBDA 0.8

enum {
    DEFAULT_EPOCHS = 5,
    WARM_UP_BATCHES = 30,
    BATCHES_WANTED = 1000,
    BATCH_MIN = 4,
    BATCH_MAX = 128
};

struct game_list {
    struct gomoku_game **games;
    size_t count, capacity;
};

struct learner_state {
    struct learn_settings settings;
    const struct inarow_model *start; /* NULL to start from nothing. */
    struct game_list learned, held_out;
    struct gomoku_replay replay;
    struct inarow_model model;
};

static void *open_learner(const struct learn_settings *settings, struct error *err)
{
    const struct inarow_model *start = NULL;
    if (settings->weights_path != NULL && !inarow_model_load(&start, settings->weights_path, err))
        return NULL;

    struct learner_state *learner = calloc(1, sizeof *learner);
    if (learner == NULL) {
        (void)error_no_memory(err);
        return NULL;
    }
    learner->settings = *settings;
    learner->start = start;
    return learner;
}

static void free_games(struct game_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->games[i]);
    free(list->games);
}

static void close_learner(void *state)
{
    struct learner_state *learner = state;
    free_games(&learner->learned);
    free_games(&learner->held_out);
    free(learner);
}

static bool add(void *state, const struct board_record *record, struct error *err)
{
    struct learner_state *learner = state;
    size_t number = learner->learned.count + learner->held_out.count + 1;
    struct game_list *list =
        number % LEARN_HELD_OUT_ONE_IN == 0 ? &learner->held_out : &learner->learned;

    struct gomoku_game **games =
        array_reserve(list->games, &list->capacity, list->count + 1, sizeof(struct gomoku_game *));
    if (games == NULL)
        return error_no_memory(err);
    list->games = games;
    games[list->count] = gomoku_game_new(record, learner->settings.skipped_plies, &learner->replay);
    if (games[list->count] == NULL)
        return error_no_memory(err);
    list->count++;
    return true;
}

/* The learning rate rises at first, and then falls evenly to nothing. */
static void descend(struct learner_state *learner, struct gomoku_descent *descent,
                    const struct gomoku_teacher *teacher)
{
    const struct learn_settings *settings = &learner->settings;
    struct game_list *list = &learner->learned;
    struct random random = random_from(0, 1);
    struct gomoku_errors ignored = {0};
    size_t total = (size_t)(settings->epochs > 0 ? settings->epochs : DEFAULT_EPOCHS) * list->count;
    size_t batch = MIN(MAX(total / BATCHES_WANTED, BATCH_MIN), BATCH_MAX);

    for (size_t done = 0; done < total;) {
        if (done % list->count == 0)
            random_shuffle(&random, list->games, list->count, sizeof(struct gomoku_game *));
        gomoku_game_teach(list->games[done % list->count], teacher, &ignored);
        if (++done % batch != 0)
            continue;
        double progress = (double)done / (double)total;
        double warmth = (double)done / (double)(batch * WARM_UP_BATCHES);
        gomoku_descent_apply(descent, (float)(MIN(warmth, 1) * (1 - progress)));
        learn_progress(settings, "fitting", done, total);
    }
}

static void summarise(const struct learner_state *learner, const struct gomoku_teacher *teacher,
                      struct output *summary)
{
    struct gomoku_errors errors = {0};
    for (size_t i = 0; i < learner->held_out.count; i++)
        gomoku_game_teach(learner->held_out.games[i], teacher, &errors);

    output_format(summary, "gomoku: learned from %zu games, held out %zu\n", learner->learned.count,
                  learner->held_out.count);
    if (errors.judged > 0)
        output_format(summary, "held-out error: %.4f of a win (root mean square, %.0f positions)\n",
                      sqrt(errors.squared_error / errors.judged), errors.judged);
    if (errors.ordered > 0)
        output_format(summary, "held-out moves: %.1f%% ordered first, %.3f bits each\n",
                      100 * errors.firsts / errors.ordered, errors.bits / errors.ordered);
}

static bool has_lessons(const struct game_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        for (int turn = 0; turn < list->games[i]->count; turn++)
            if (list->games[i]->turns[turn].lesson == LESSON_FULL)
                return true;
    return false;
}

static bool fit(void *state, struct output *weights, struct output *summary, struct error *err)
{
    struct learner_state *learner = state;
    if (!has_lessons(&learner->learned))
        return error_set(err, "no position to learn from: all are skipped, forced or won");

    struct gomoku_descent *descent = gomoku_descent_new(learner->start);
    if (descent == NULL)
        return error_no_memory(err);

    struct gomoku_teacher teacher = {
        .kernels = gomoku_kernels_for(cpu_level()),
        .network = inarow_network_simd_for(cpu_level()),
        .student = gomoku_descent_student(descent),
        .lambda =
            (float)(learner->settings.lambda >= 0 ? learner->settings.lambda : DEFAULT_LAMBDA),
        .replay = &learner->replay,
    };
    descend(learner, descent, &teacher);
    summarise(learner, &teacher, summary);
    gomoku_descent_export(descent, &learner->model);
    gomoku_descent_free(descent);
    inarow_model_write(&learner->model, weights);
    return true;
}

const struct learner gomoku_learner = {BOARD_GAMES(BOARD_GOMOKU_GAMES), open_learner, add, fit,
                                       close_learner};
