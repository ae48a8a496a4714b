#include "board/engines/prover/solver.h"

#include "base/memory.h"
#include "board/engines/prover/variation.h"

enum {
    BOTH_SIDES = 1 << LINE_X | 1 << LINE_O,
    SHORTENING_NODES = 40000, /* To look for a sooner win; more after a long search. */
    LINE_NODES = 1000000,     /* Likewise, to write out the line. */
};

static void close_prover(void *state)
{
    struct prover *prover = state;

    prover_table_close(&prover->table);
    pages_free(prover->levels, prover->level_bytes);
    pages_free(prover, sizeof *prover);
}

static void *open_prover(const struct board_engine_settings *settings, struct error *err)
{
    struct prover *prover = pages_alloc(sizeof *prover);

    if (prover != NULL && prover_table_open(&prover->table, settings->hash_bytes))
        return prover;
    pages_free(prover, sizeof *prover);
    (void)error_no_memory(err);
    return NULL;
}

static bool reserve_levels(struct prover *prover)
{
    const size_t bytes = (size_t)(prover->board.empties + 1) * sizeof *prover->levels;

    if (bytes > prover->level_bytes) {
        pages_free(prover->levels, prover->level_bytes);
        prover->levels = pages_alloc(bytes);
        prover->level_bytes = prover->levels != NULL ? bytes : 0;
    }
    return prover->levels != NULL;
}

static void set_up(struct prover *prover, const struct board_request *request)
{
    const struct board_position *position = request->position;
    const struct inarow_rules rules = inarow_rules_of(position);
    struct inarow_undo undo;

    prover->root = position;
    inarow_board_init(&prover->board, &rules);
    for (int row = 0; row < position->height; row++) {
        for (int column = 0; column < position->width; column++) {
            const enum cell cell = board_position_cell(position, row, column);
            if (cell != CELL_EMPTY)
                inarow_play(&prover->board, inarow_point(column, row), (int)cell, &undo);
        }
    }
    prover_table_empty(&prover->table);
    prover->meter = prover_meter_start(request);
}

static int limit_of(const struct inarow_board *board, const struct board_request *request,
                    const struct goal *goal)
{
    const int longest_game = board->rules.rule == LINE_RENJU ? 2 * board->empties : board->empties;
    int limit = goal->within > 0 ? goal->within : PROOF_NO_LIMIT;

    if (request->limits.depth > 0)
        limit = MIN(limit, request->limits.depth);
    return limit < longest_game ? limit : PROOF_NO_LIMIT;
}

static void announce(const struct prover *prover, struct analysis *analysis)
{
    analysis->best = analysis->pv.moves[0];
    analysis->nodes = prover->meter.nodes;
    board_request_found(prover->meter.budget.request, analysis);
}

static void describe_win(struct prover *prover, const struct finding *win,
                         struct analysis *analysis)
{
    const uint64_t nodes = LINE_NODES + prover->meter.nodes;

    analysis->value = value_win_for((enum side)prover->attacker);
    analysis->plies = prover_variation_of_win(prover, win, nodes, &analysis->pv);
    announce(prover, analysis);
}

/* Looks for a win of the attacker within `limit` until the meter reads `last_node`. */
static bool improve(struct prover *prover, struct prover_question question, int limit,
                    uint64_t last_node, struct finding *win)
{
    if (prover->meter.nodes >= last_node)
        return false;
    question.limit = limit;

    const struct finding sooner = prover_portfolio_run(prover, question, 1U << prover->attacker,
                                                       last_node - prover->meter.nodes);
    if (sooner.won)
        *win = sooner;
    return sooner.won;
}

/* Near wins are cheap to rule out, and the first that is found is the soonest. If that stalls, the
 * other half of the nodes goes to chipping at the known win from above. */
static bool shorten(struct prover *prover, struct prover_question question, int plies,
                    uint64_t nodes, struct finding *win)
{
    const uint64_t middle = prover->meter.nodes + nodes / 2;
    const int known = plies;

    for (int limit = 2 - plies % 2; limit < plies; limit += 2)
        if (improve(prover, question, limit, middle, win))
            return true;
    if (prover->meter.nodes < middle)
        return false;
    while (plies > 2 && improve(prover, question, plies - 2, middle + nodes / 2, win))
        plies = win->verdict.plies;
    return plies < known;
}

static bool solve(void *state, const struct board_request *request, const struct goal *goal,
                  struct analysis *analysis, struct error *err)
{
    struct prover *prover = state;

    set_up(prover, request);
    if (!reserve_levels(prover))
        return error_no_memory(err);

    const struct prover_question question = {
        .turn = (int)request->position->turn,
        .limit = limit_of(&prover->board, request, goal),
        .threats = goal->threats,
    };
    struct finding finding = prover_portfolio_run(prover, question, BOTH_SIDES, UINT64_MAX);
    const uint64_t spare = goal->win_only ? 0 : SHORTENING_NODES + prover->meter.nodes / 4;

    analysis->has_nodes = true;
    if (finding.won) {
        describe_win(prover, &finding, analysis);
        if (shorten(prover, question, analysis->plies, spare, &finding))
            describe_win(prover, &finding, analysis);
    } else if (finding.cannot_win[LINE_X] && finding.cannot_win[LINE_O] &&
               question.limit == PROOF_NO_LIMIT) {
        analysis->value = VALUE_DRAW;
        prover_variation_of_draw(prover, question.turn, finding.saving_move, spare, &analysis->pv);
        announce(prover, analysis);
    }
    analysis->nodes = prover->meter.nodes;
    return true;
}

const struct solver prover_solver = {BOARD_GAMES(&board_game_ttt, BOARD_GOMOKU_GAMES), open_prover,
                                     solve, close_prover};
