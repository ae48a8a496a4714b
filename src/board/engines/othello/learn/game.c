#include "board/engines/othello/learn/game.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/thread.h"
#include "base/util.h"
#include "board/engines/othello/root.h"

enum { GAMES_AT_A_TIME = 64, TABLE_BYTES = 16 << 20 };

void othello_game_replay(const struct othello_game *game, const struct othello_kernels *kernels,
                         uint64_t area, int from, int to, struct othello_turn *turns)
{
    struct othello_position position = game->start;
    int sign = 1;
    for (int ply = 0; ply < to; ply++, sign = -sign) {
        int square = game->moves[ply] & ~OTHELLO_AFTER_PASS;
        if (game->moves[ply] & OTHELLO_AFTER_PASS) {
            position = othello_after_pass(position);
            sign = -sign;
        }
        if (ply >= from)
            turns[ply] = (struct othello_turn){position, kernels->moves(position, area), sign};
        position = othello_after(position, square, kernels->flips(position, square));
    }
}

/* Works back from the end, so that the move played gives each position a score to beat. */
static void solve_game(struct othello_worker *worker, struct othello_game *game, int empties)
{
    const struct othello_kernels *kernels = worker->search->kernels;
    int last = game->length - 1;
    int first = MIN(MAX(game->empties - empties, 0), last);
    struct othello_turn turns[OTHELLO_SQUARES];
    othello_game_replay(game, kernels, worker->search->area, first, game->length, turns);

    int score = game->margin * OTHELLO_DISC;
    for (int ply = last; ply >= first; ply--) {
        int target = turns[ply].sign * score;
        if (game->empties - ply <= empties)
            target = othello_solve_above(worker, turns[ply].position, target);
        game->targets[ply] = (int16_t)target;
        score = turns[ply].sign * target;
    }
    game->first_exact = (uint8_t)first;
}

struct solving {
    struct othello_search search;
    struct othello_worker *workers;
    struct othello_game *games;
    size_t count;
    atomic_size_t next;
    const struct learn_settings *settings;
};

static void solve_games(void *context, unsigned index)
{
    struct solving *solving = context;
    struct othello_worker *worker = &solving->workers[index];
    othello_worker_start(worker, &solving->search);
    size_t first;
    while ((first = atomic_fetch_add(&solving->next, GAMES_AT_A_TIME)) < solving->count) {
        learn_progress(solving->settings, "solving endings", first, solving->count);
        for (size_t i = first; i < MIN(first + GAMES_AT_A_TIME, solving->count); i++)
            solve_game(worker, &solving->games[i], solving->settings->solved_empties);
    }
}

bool othello_games_solve(struct othello_game *games, size_t count, int size,
                         const struct learn_settings *settings)
{
    unsigned jobs = settings->jobs;
    struct solving solving = {
        .search = {.kernels = othello_kernels_for(cpu_level()), .area = othello_area(size)},
        .workers = pages_alloc(jobs * sizeof *solving.workers),
        .games = games,
        .count = count,
        .settings = settings,
    };
    bool ready =
        solving.workers != NULL &&
        othello_table_reset(&solving.search.table, TABLE_BYTES / sizeof(struct othello_bucket));
    if (ready) {
        othello_table_grow(&solving.search.table, TABLE_BYTES);
        threads_run(jobs, solve_games, &solving);
    }
    othello_table_free(&solving.search.table);
    pages_free(solving.workers, jobs * sizeof *solving.workers);
    return ready;
}
