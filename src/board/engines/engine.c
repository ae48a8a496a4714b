#include "board/engines/engine.h"

#include "board/engines/general/engine.h"
#include "board/engines/inarow/player.h"
#include "board/engines/othello/engine.h"
#include "board/engines/prover/solver.h"

/* The first that plays a game takes it, and the last plays all. */
static const struct {
    const struct player *player;
    const struct solver *solver;
} table[] = {
    {&othello_player, &othello_solver},
    {&inarow_player, &prover_solver},
    {&board_general_player, &board_general_solver},
};

static const struct player *player_for(const struct board_game *game)
{
    size_t i = 0;

    while (i + 1 < COUNT(table) && !board_games_have(table[i].player->games, game))
        i++;
    return table[i].player;
}

static const struct solver *solver_for(const struct board_game *game)
{
    size_t i = 0;

    while (i + 1 < COUNT(table) && !board_games_have(table[i].solver->games, game))
        i++;
    return table[i].solver;
}

static void close_player(struct board_engines *engines)
{
    if (engines->player_state != NULL)
        engines->player->close(engines->player_state);
    engines->player_state = NULL;
}

static void close_solver(struct board_engines *engines)
{
    if (engines->solver_state != NULL)
        engines->solver->close(engines->solver_state);
    engines->solver_state = NULL;
}

bool board_engines_pick(struct board_engines *engines, const struct board_request *request,
                        struct analysis *analysis, int *scores, struct error *err)
{
    const struct player *player = player_for(request->position->game);

    if (engines->player != player || engines->player_state == NULL) {
        close_player(engines);
        engines->player = player;
        engines->player_state = player->open(&engines->settings, err);
    }
    analysis_clear(analysis);
    return engines->player_state != NULL &&
           player->pick(engines->player_state, request, analysis, scores, err);
}

static void describe_end(const struct board_position *position, const struct goal *goal,
                         struct analysis *analysis)
{
    static const enum value values[] = {
        [OUTCOME_X_WINS] = VALUE_X, [OUTCOME_O_WINS] = VALUE_O, [OUTCOME_DRAW] = VALUE_DRAW};

    analysis->value = values[position->outcome];
    if (position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
        analysis->has_score = !goal->win_only;
        analysis->score = counts.x - counts.o;
    } else if (position->outcome != OUTCOME_DRAW) {
        analysis->plies = 0;
    }
}

bool board_engines_solve(struct board_engines *engines, const struct board_request *request,
                         const struct goal *goal, struct analysis *analysis, struct error *err)
{
    const struct solver *solver = solver_for(request->position->game);
    struct board_request whole = *request;
    struct board_move_list moves;

    analysis_clear(analysis);
    if (request->position->outcome != OUTCOME_ONGOING) {
        describe_end(request->position, goal, analysis);
        return true;
    }
    if (engines->solver != solver || engines->solver_state == NULL) {
        close_solver(engines);
        engines->solver = solver;
        engines->solver_state = solver->open(&engines->settings, err);
    }
    board_position_moves(request->position, &moves);
    whole.choices = &moves;
    analysis->value = VALUE_UNKNOWN;
    return engines->solver_state != NULL &&
           solver->solve(engines->solver_state, &whole, goal, analysis, err);
}

void board_engines_close(struct board_engines *engines)
{
    close_player(engines);
    close_solver(engines);
}
