#include "board/engines/general/engine.h"

#include <stdlib.h>

#include "board/engines/general/deepening.h"

enum { USUAL_NODES = 300000 };

/* The choices, with the best of the last finished depth in front. */
struct root {
    struct general_search search;
    struct board_move_list moves;
    int values[SQUARE_LIMIT - MOVE_PASS]; /* By move. */
    int empties, depth;
    bool values_all; /* Else only the best move's value is exact. */
    int limit;       /* Values beyond it, either way, need not be told apart. */
};

static void *open_general(const struct board_engine_settings *settings, struct error *err)
{
    struct board_engine_settings *copy = malloc(sizeof *copy);

    if (copy == NULL)
        error_format(err, 0, "out of memory");
    else
        *copy = *settings;
    return copy;
}

static bool begin(struct root *root, const struct board_engine_settings *settings,
                  const struct board_request *request, struct error *err)
{
    if (settings->weights_path != NULL)
        return error_set(err, "%s is played without weights", request->position->game->name);
    board_move_list_copy(&root->moves, request->choices);
    root->empties = board_position_empty_count(request->position);
    root->depth = 0;
    root->values_all = false;
    root->limit = GENERAL_INFINITE;
    return board_general_begin(&root->search, request, settings->hash_bytes, err);
}

static int value_of(const struct root *root, int move)
{
    return root->values[move - MOVE_PASS];
}

static bool is_decided(int value)
{
    return abs(value) >= GENERAL_WON;
}

/* False, with nothing changed, if a limit ran out. The first depth always finishes. */
static bool deepen(struct root *root)
{
    int16_t *moves = root->moves.moves;
    int values[SQUARE_LIMIT] = {0}, best = 0;

    root->search.may_stop = root->depth > 0;
    for (int i = 0; i < root->moves.count; i++) {
        const int alpha =
            i == 0 || root->values_all ? -root->limit : MAX(values[best], -root->limit);

        values[i] = alpha >= root->limit ? 0
                                         : board_general_try(&root->search, moves[i],
                                                             root->depth + 1, alpha, root->limit);
        if (root->search.stopped)
            return false;
        best = values[i] > alpha && values[i] > values[best] ? i : best;
    }
    for (int i = 0; i < root->moves.count; i++)
        root->values[moves[i] - MOVE_PASS] = values[i];
    for (; best > 0; best--)
        swap_items(moves, sizeof *moves, (size_t)best, (size_t)best - 1);
    root->depth++;
    return true;
}

static int plies_to_end(const struct root *root, int value)
{
    return root->empties - (abs(value) - GENERAL_WON);
}

static int score_of(const struct root *root, int move)
{
    const struct board_position *position = &root->search.position;
    const int value = value_of(root, move);
    int size = MIN(abs(value), BOARD_ENGINE_ESTIMATE_MAX);

    if (is_decided(value))
        size = position->game->counts != NULL ? abs(value) - GENERAL_WON
                                              : BOARD_ENGINE_WIN - plies_to_end(root, value);
    return score_for(position->turn, value > 0 ? size : -size);
}

/* Whether a deeper search would find the same. With a margin, it might find a wider win. */
static bool is_final(const struct root *root)
{
    const bool has_margin = root->search.position.game->counts != NULL;

    for (int i = 0; i < (root->values_all ? root->moves.count : 1); i++)
        if (!is_decided(value_of(root, root->moves.moves[i])) ||
            (has_margin && root->limit == GENERAL_INFINITE))
            return root->depth >= root->empties;
    return true;
}

static void describe(const struct root *root, struct analysis *analysis)
{
    analysis->best = root->moves.moves[0];
    analysis->has_nodes = true;
    analysis->nodes = root->search.nodes;
    board_general_line(&root->search, analysis->best, root->depth, &analysis->pv);
}

static bool may_deepen(const struct root *root, int depth_limit)
{
    return root->depth == 0 || (!is_final(root) && (depth_limit == 0 || root->depth < depth_limit));
}

static bool pick(void *state, const struct board_request *request, struct analysis *analysis,
                 int *scores, struct error *err)
{
    struct board_request limited = *request;
    struct root root;

    if (!limits_given(&request->limits))
        limited.limits.nodes = USUAL_NODES;
    if (!begin(&root, state, &limited, err))
        return false;
    root.search.estimates = true;
    root.values_all = scores != NULL;
    while (may_deepen(&root, request->limits.depth) && deepen(&root)) {
        describe(&root, analysis);
        analysis->has_score = true;
        analysis->score = score_of(&root, analysis->best);
        analysis->depth = root.depth;
        board_request_found(request, analysis);
    }
    analysis->nodes = root.search.nodes;
    for (int i = 0; scores != NULL && i < request->choices->count; i++)
        scores[i] = score_of(&root, request->choices->moves[i]);
    board_general_end(&root.search);
    return true;
}

static void describe_proof(struct root *root, const struct goal *goal, struct analysis *analysis)
{
    const struct board_position *position = &root->search.position;
    const int value = value_of(root, root->moves.moves[0]);

    describe(root, analysis);
    board_general_proved_line(&root->search, analysis->best,
                              MAX(MIN(value, root->limit), -root->limit), &analysis->pv);
    analysis->value = value == 0
                          ? VALUE_DRAW
                          : value_win_for(value > 0 ? position->turn : side_other(position->turn));
    if (position->game->counts != NULL) {
        analysis->has_score = !goal->win_only;
        analysis->score = score_of(root, analysis->best);
    } else if (value != 0) {
        analysis->plies = plies_to_end(root, value);
    }
}

static bool solve(void *state, const struct board_request *request, const struct goal *goal,
                  struct analysis *analysis, struct error *err)
{
    const int depth = request->limits.depth, within = goal->within;
    const int depth_limit = depth > 0 && within > 0 ? MIN(depth, within) : MAX(depth, within);
    struct root root;

    if (goal->threats != THREATS_UNRESTRICTED)
        return error_set(err, "--threats has no meaning in %s", request->position->game->name);
    if (!begin(&root, state, request, err))
        return false;
    if (goal->win_only && request->position->game->counts != NULL)
        root.limit = 1;
    while (may_deepen(&root, depth_limit) && deepen(&root)) {
        analysis->depth = root.depth;
        analysis->has_nodes = true;
        analysis->nodes = root.search.nodes;
        board_request_found(request, analysis);
    }
    analysis->depth = -1;
    analysis->nodes = root.search.nodes;
    if (is_final(&root))
        describe_proof(&root, goal, analysis);
    board_general_end(&root.search);
    return true;
}

const struct player board_general_player = {board_games, open_general, pick, free};
const struct solver board_general_solver = {board_games, open_general, solve, free};
