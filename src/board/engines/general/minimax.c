#include "board/engines/general/minimax.h"

#include "board/games/game.h"

enum { INFINITE = MINIMAX_WIN + 1, NODES_BETWEEN_CHECKS = 64 };

struct search {
    struct board_position position;
    struct board_minimax_settings settings;
    struct board_budget budget;
    uint64_t nodes;
    int depth;
    bool stopped;
    bool cut_short; /* Some line went on past the depth, so a deeper search may differ. */
    int16_t killers[MINIMAX_DEPTH_MAX];
    int16_t lines[MINIMAX_DEPTH_MAX + 1][MINIMAX_DEPTH_MAX + 1]; /* Each ended by MOVE_NONE. */
};

static int final_score(const struct board_position *position, int ply)
{
    if (position->outcome == OUTCOME_DRAW)
        return 0;
    return position->outcome == outcome_win_for(position->turn) ? MINIMAX_WIN - ply
                                                                : ply - MINIMAX_WIN;
}

static void extend_line(struct search *search, int ply, int move)
{
    int16_t *line = search->lines[ply];

    *line = (int16_t)move;
    for (const int16_t *rest = search->lines[ply + 1]; *line != MOVE_NONE; rest++)
        *++line = *rest;
}

static void bring_to_front(struct board_move_list *moves, int move)
{
    for (int i = 1; i < moves->count; i++) {
        if (moves->moves[i] == move) {
            moves->moves[i] = moves->moves[0];
            moves->moves[0] = (int16_t)move;
            return;
        }
    }
}

static int negamax(struct search *search, int ply, int alpha, int beta)
{
    struct board_position *position = &search->position;
    struct board_move_list moves;

    search->lines[ply][0] = MOVE_NONE;
    if (++search->nodes % NODES_BETWEEN_CHECKS == 0 && search->depth > 1)
        search->stopped |= board_budget_spent(&search->budget, search->nodes);
    if (position->outcome != OUTCOME_ONGOING)
        return final_score(position, ply);
    if (ply == search->depth) {
        search->cut_short = true;
        return search->settings.use_tables ? position->game->leaf_points(position) : 0;
    }

    /* Nothing beats a win with the next move. */
    beta = MIN(beta, MINIMAX_WIN - ply - 1);
    board_position_moves(position, &moves);
    bring_to_front(&moves, search->killers[ply]);
    for (int i = 0; i < moves.count && alpha < beta && !search->stopped; i++) {
        const struct undo undo = board_position_play(position, moves.moves[i]);
        const int score = -negamax(search, ply + 1, -beta, -alpha);

        board_position_undo(position, undo);
        if (score > alpha) {
            alpha = score;
            search->killers[ply] = moves.moves[i];
            extend_line(search, ply, moves.moves[i]);
        }
    }
    return alpha;
}

/* Scores for the mover. The choice at `first` is tried before the rest, to narrow their windows. */
static int search_root(struct search *search, const struct board_move_list *choices, int first,
                       int *scores)
{
    int best = first;

    for (int turn = 0; turn < choices->count && !search->stopped; turn++) {
        const int i = turn == 0 ? first : turn - (turn <= first);
        const int alpha = turn == 0 || search->settings.exact ? -INFINITE : scores[best] - 1;
        const struct undo undo = board_position_play(&search->position, choices->moves[i]);

        scores[i] = -negamax(search, 1, -INFINITE, -alpha);
        board_position_undo(&search->position, undo);
        if (turn == 0 || scores[i] > scores[best] || (scores[i] == scores[best] && i < best)) {
            best = i;
            extend_line(search, 0, choices->moves[i]);
        }
    }
    return best;
}

static void describe(const struct search *search, int score, struct analysis *analysis)
{
    analysis->has_score = analysis->has_nodes = true;
    analysis->score = score;
    analysis->best = search->lines[0][0];
    analysis->depth = search->depth;
    analysis->nodes = search->nodes;
    analysis->pv.count = 0;
    for (const int16_t *move = search->lines[0]; *move != MOVE_NONE; move++)
        board_move_list_add(&analysis->pv, *move);
}

static int depth_limit(const struct limits *limits, int usual_depth)
{
    if (limits->depth > 0)
        return MIN(limits->depth, MINIMAX_DEPTH_MAX);
    return limits_given(limits) ? MINIMAX_DEPTH_MAX : usual_depth;
}

void board_minimax_score(const struct board_request *request,
                         struct board_minimax_settings settings, int *scores,
                         struct analysis *analysis)
{
    const int last_depth = depth_limit(&request->limits, settings.usual_depth);
    struct search search = {
        .position = *request->position,
        .settings = settings,
        .budget = board_budget_start(request),
        .cut_short = true,
    };
    int own_scores[SQUARE_LIMIT] = {0}, best = 0;

    while (search.cut_short && search.depth < last_depth) {
        search.depth++;
        search.cut_short = false;
        best = search_root(&search, request->choices, best, own_scores);
        if (search.stopped)
            break;
        for (int i = 0; i < request->choices->count; i++)
            scores[i] = score_for(request->position->turn, own_scores[i]);
        describe(&search, scores[best], analysis);
        board_request_found(request, analysis);
        if (!settings.exact && own_scores[best] >= MINIMAX_WIN_LEAST)
            break;
    }
    analysis->nodes = search.nodes;
}
