#include "board/engines/othello/learn/learner.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "board/engines/othello/convert.h"
#include "board/engines/othello/learn/fit_network.h"
#include "board/engines/othello/learn/fit_patterns.h"
#include "board/engines/othello/models.h"

static const double default_lambda = 0.6;

struct collection {
    struct othello_game *games;
    size_t count, capacity;
};

struct othello_learning {
    struct learn_settings settings;
    const struct othello_model *start; /* NULL to fit the patterns, and otherwise a network. */
    struct collection collections[OTHELLO_MODELS];
};

static void *open_learning(const struct learn_settings *settings, struct error *err)
{
    const char *path = settings->weights_path;
    const struct othello_model *start = path != NULL ? othello_models_load(path, err) : NULL;
    if (path != NULL && start == NULL)
        return NULL;
    if (start != NULL && start[OTHELLO_MODEL_8X8].weights == NULL) {
        (void)error_set(err, "%s: no weights for a board of 8x8 to go on from", path);
        return NULL;
    }

    struct othello_learning *learning = calloc(1, sizeof *learning);
    if (learning == NULL) {
        (void)error_no_memory(err);
        return NULL;
    }
    learning->settings = *settings;
    learning->start = start;
    if (settings->lambda < 0)
        learning->settings.lambda = default_lambda;
    return learning;
}

static void close_learning(void *state)
{
    struct othello_learning *learning = state;
    for (int i = 0; i < OTHELLO_MODELS; i++)
        free(learning->collections[i].games);
    free(learning);
}

/* The game from ply `first` on. Its length is 0 if no disc is played from there. */
static struct othello_game pack(const struct board_record *record, int first)
{
    const struct board_move_list *moves = &record->moves;
    struct board_position position = record->start;
    int size = position.width;
    int ply = 0;
    for (; ply < MIN(first, moves->count); ply++)
        board_position_play(&position, moves->moves[ply]);

    struct disc_counts discs = othello_counts(&record->position);
    struct othello_game game = {
        .start = othello_position_of(&position),
        .margin = (int8_t)score_for(position.turn, discs.x - discs.o),
    };
    game.empties = (uint8_t)othello_count(othello_empty(game.start, othello_area(size)));
    for (int mark = 0; ply < moves->count; ply++) {
        if (moves->moves[ply] != MOVE_PASS)
            game.moves[game.length++] =
                (uint8_t)(othello_square_of(moves->moves[ply], size) | mark);
        mark = moves->moves[ply] == MOVE_PASS ? OTHELLO_AFTER_PASS : 0;
    }
    return game;
}

static bool add(void *state, const struct board_record *record, struct error *err)
{
    struct othello_learning *learning = state;
    int size = record->position.width;
    if (othello_patterns_for(size) == NULL)
        return error_set(err, "othello on %dx%d is played without weights", size, size);
    if (learning->start != NULL && othello_model_index(size) != OTHELLO_MODEL_8X8)
        return error_set(err, "with --weights a network is fitted, and %dx%d has none", size, size);
    if (record->position.outcome == OUTCOME_ONGOING)
        return error_set(err, "the game was not played out, so it has no final margin");

    struct othello_game game = pack(record, learning->settings.skipped_plies);
    if (game.length == 0)
        return true;
    struct collection *collection = &learning->collections[othello_model_index(size)];
    struct othello_game *games =
        array_reserve(collection->games, &collection->capacity, collection->count + 1, sizeof game);
    if (games == NULL)
        return error_no_memory(err);
    collection->games = games;
    games[collection->count++] = game;
    return true;
}

/* The fit leans towards the games that it saw last, so no part of the input may come last. */
static void shuffle(struct collection *collection)
{
    struct random random = random_from(0, 0);
    random_shuffle(&random, collection->games, collection->count, sizeof *collection->games);
}

struct misfit {
    double squares; /* The sum of squared errors, in discs. */
    size_t positions;
};

/* Each position is held to the game's outcome: the first exact score at or after it. */
static void measure_game(const struct othello_model *model, const struct othello_game *game,
                         int size, struct misfit *by_stage)
{
    const struct othello_kernels *kernels = othello_kernels_for(cpu_level());
    struct othello_turn turns[OTHELLO_SQUARES];
    othello_game_replay(game, kernels, othello_area(size), 0, game->length, turns);
    for (int ply = 0; ply < game->length; ply++) {
        const struct othello_turn *turn = &turns[ply];
        int exact = MAX(ply, game->first_exact);
        int outcome = turn->sign * turns[exact].sign * game->targets[exact];
        int estimate = kernels->evaluate(model, turn->position, turn->moves, othello_area(size));
        if (model->network != NULL && game->empties - ply >= OTHELLO_NETWORK_LEAST_EMPTIES)
            estimate = kernels->correct(model->network, turn->position, turn->moves, estimate);
        double error = (double)(estimate - outcome) / OTHELLO_DISC;
        struct misfit *misfit = &by_stage[othello_stage(model->patterns, game->empties - ply)];
        misfit->squares += error * error;
        misfit->positions++;
    }
}

static void summarize(struct output *summary, const struct othello_model *model,
                      const struct collection *collection, size_t held_out, int size)
{
    struct misfit by_stage[OTHELLO_SQUARES / OTHELLO_STAGE_PLIES] = {0};
    struct misfit all = {0};
    for (size_t i = 0; i < held_out; i++)
        measure_game(model, &collection->games[i], size, by_stage);

    output_format(summary, "othello %dx%d: %zu games fitted, %zu held out\n", size, size,
                  collection->count - held_out, held_out);
    for (int stage = model->patterns->stages - 1; stage >= 0; stage--) {
        const struct misfit *misfit = &by_stage[stage];
        if (misfit->positions > 0)
            output_format(summary, "  %2d to %2d empty: %5.2f\n", (stage + 1) * OTHELLO_STAGE_PLIES,
                          stage * OTHELLO_STAGE_PLIES + 1,
                          sqrt(misfit->squares / (double)misfit->positions));
        all.squares += misfit->squares;
        all.positions += misfit->positions;
    }
    if (all.positions > 0)
        output_format(summary, "  held-out error: %.2f discs (root mean square)\n",
                      sqrt(all.squares / (double)all.positions));
}

/* Puts what it fits into `model`, and returns it for the caller to free. NULL if there is no
 * memory. */
static void *fit_size(const struct othello_learning *learning, struct collection *collection,
                      int size, struct othello_model *model, struct output *summary)
{
    const struct learn_settings *settings = &learning->settings;
    const size_t held_out = collection->count / LEARN_HELD_OUT_ONE_IN;
    struct othello_game *games = collection->games + held_out;
    const size_t count = collection->count - held_out;
    shuffle(collection);
    if (!othello_games_solve(collection->games, collection->count, size, settings))
        return NULL;

    void *fitted = NULL;
    if (learning->start != NULL) {
        fitted = othello_fit_network(games, count, model, settings);
        model->network = fitted;
    } else {
        fitted = othello_fit_patterns(games, count, size, settings);
        *model = (struct othello_model){.patterns = othello_patterns_for(size), .weights = fitted};
    }
    if (fitted != NULL)
        summarize(summary, model, collection, held_out, size);
    return fitted;
}

static bool fit(void *state, struct output *weights, struct output *summary, struct error *err)
{
    struct othello_learning *learning = state;
    struct othello_model models[OTHELLO_MODELS] = {0};
    void *fitted[OTHELLO_MODELS] = {0};
    size_t games = 0;
    bool ok = true;
    if (learning->start != NULL)
        memcpy(models, learning->start, sizeof models);
    for (int i = 0; ok && i < OTHELLO_MODELS; i++) {
        struct collection *collection = &learning->collections[i];
        if (collection->count == 0)
            continue;
        games += collection->count;
        fitted[i] = fit_size(learning, collection, othello_model_size(i), &models[i], summary);
        ok = fitted[i] != NULL || error_no_memory(err);
    }
    ok = ok && (games > 0 || error_set(err, "no moves are left to learn from; lower --skip")) &&
         othello_models_write(weights, models, err);
    for (int i = 0; i < OTHELLO_MODELS; i++)
        free(fitted[i]);
    return ok;
}

const struct learner othello_learner = {BOARD_GAMES(&board_game_othello), open_learning, add, fit,
                                        close_learning};
