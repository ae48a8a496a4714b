#ifndef BOARD_ENGINES_ENGINE_H
#define BOARD_ENGINES_ENGINE_H

#include "base/cpu.h"
#include "board/engines/request.h"
#include "board/games/game.h"

/* The strong players and solvers, as the programs see them.
 *
 * One state serves one thread, for any number of positions of any size and rule of its games.
 * Opening must be nearly free, since scripts start a picker for each move. With one thread and no
 * clock, an answer depends on nothing but the request: not on the CPU, nor on earlier requests.
 * A call fails only for lack of memory or for bad weights, whose file the message names. */

struct board_engine_settings {
    size_t hash_bytes;        /* The most to use; 0 is the engine's default. */
    unsigned threads;         /* On one position; at least 1. */
    const char *weights_path; /* NULL for the shipped ones. */
    enum cpu_level cpu;
};

struct player {
    const struct board_game *const *games; /* It is handed no other. */
    void *(*open)(const struct board_engine_settings *settings, struct error *err);

    /* Always gives a `best` among the choices, with `score`, `pv`, `depth` and `nodes`, however
     * soon a limit runs out. With no limit given, searches a fixed number of nodes that takes
     * about a fifth of a second. `analysis` comes cleared.
     * If `scores` is not NULL, also gives each choice its own score, for x, in their order. */
    bool (*pick)(void *state, const struct board_request *request, struct analysis *analysis,
                 int *scores, struct error *err);

    void (*close)(void *state);
};

enum threats { THREATS_FOURS, THREATS_ALL, THREATS_UNRESTRICTED };

struct goal {
    int within;    /* Only wins of at most this many plies; 0 for any. */
    bool win_only; /* Who wins, with no score. */
    enum threats threats;
};

struct solver {
    const struct board_game *const *games; /* It is handed no other. */
    void *(*open)(const struct board_engine_settings *settings, struct error *err);

    /* Gives `value`, which is VALUE_UNKNOWN unless proved, and `nodes`; with a proof also `best`,
     * `pv`, and `score` (Othello) or `plies`. The choices are all the legal moves, and `analysis`
     * comes cleared. Also fails for a goal that makes no sense in the game. */
    bool (*solve)(void *state, const struct board_request *request, const struct goal *goal,
                  struct analysis *analysis, struct error *err);

    void (*close)(void *state);
};

/* Opens each engine when a position first needs it. Start with {.settings = ...}. */
struct board_engines {
    struct board_engine_settings settings;
    const struct player *player;
    const struct solver *solver;
    void *player_state, *solver_state;
};

bool board_engines_pick(struct board_engines *engines, const struct board_request *request,
                        struct analysis *analysis, int *scores, struct error *err);

/* Here the position may be finished, and the choices are ignored. */
bool board_engines_solve(struct board_engines *engines, const struct board_request *request,
                         const struct goal *goal, struct analysis *analysis, struct error *err);

void board_engines_close(struct board_engines *engines);

#endif
