/* Fitting weights to finished games, as board-learn sees it. */
#ifndef BOARD_ENGINES_LEARN_H
#define BOARD_ENGINES_LEARN_H

#include "board/formats/record.h"
#include "board/games/game.h"

enum { LEARN_HELD_OUT_ONE_IN = 20 };

struct learn_settings {
    double lambda;     /* Of TD(lambda); 1 is regression on the result. Negative for the default. */
    int skipped_plies; /* At the start of each game: played, but not learnt from. */
    int solved_empties; /* The solver labels positions with at most this many empty squares. */
    int epochs;         /* Passes over the games by gradient descent; 0 for the default. */
    const char *weights_path; /* The weights to go on from, or NULL. */
    unsigned jobs;            /* The weights do not depend on it. */
    /* May be NULL. `done` runs from 0 to 1 for each `task`; any thread may call it. */
    void (*progress)(void *context, const char *task, double done);
    void *context;
};

static inline void learn_progress(const struct learn_settings *settings, const char *task,
                                  size_t done, size_t total)
{
    if (settings->progress != NULL)
        settings->progress(settings->context, task, (double)done / (double)total);
}

struct learner {
    const struct board_game *const *games; /* It is handed no other. */

    /* NULL if there is no memory, or the weights are bad. Copies the settings. */
    void *(*open)(const struct learn_settings *settings, struct error *err);

    /* Takes a finished game of its kind, with a checked history of at least one move.
     * After a failure the game is left out, and others may still be added. */
    bool (*add)(void *state, const struct board_record *game, struct error *err);

    /* Writes a whole weights file to `weights`, and lines for people to `summary`, among them
     * the error on the games that it held out. On failure it has written no weights. */
    bool (*fit)(void *state, struct output *weights, struct output *summary, struct error *err);

    void (*close)(void *state);
};

/* Opens the learner that the first game needs. Start with {.settings = ...}. */
struct board_learning {
    struct learn_settings settings;
    const struct learner *learner;
    const struct board_game *game;
    void *state;
    bool failed; /* The learner would not open. */
    struct error failure;
};

/* Fails for a game that is unfinished, lacks its moves, or is of another kind than the first.
 * A learner that will not open is reported once, by board_learning_fit(). */
bool board_learning_add(struct board_learning *learning, const struct board_record *game,
                        struct error *err);

bool board_learning_fit(struct board_learning *learning, struct output *weights,
                        struct output *summary, struct error *err);

void board_learning_close(struct board_learning *learning);

#endif
