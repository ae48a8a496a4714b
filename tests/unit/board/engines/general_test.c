/* The general engine and the tree search, in every game, against search with no pruning. */
#include "board/engines/general/engine.h"
#include "board/engines/general/mcts.h"
#include "board/strategies/opening.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

static const struct {
    const char *game;
    int width, height, empties, count;
} endings[] = {
    {"ttt", 3, 3, 7, 30},    {"ttt:3", 4, 3, 7, 30},     {"othello", 4, 4, 8, 40},
    {"gomoku", 5, 5, 7, 15}, {"connect4", 4, 4, 10, 30}, {"connect4", 5, 4, 9, 30},
};

/* For x: 1, 0 or -1. */
static int result_of(const struct board_position *position);

static int result_after(const struct board_position *position, int move)
{
    struct board_position after = *position;

    board_position_play(&after, move);
    return result_of(&after);
}

static int result_of(const struct board_position *position)
{
    struct board_move_list moves;
    int best = -1;

    if (position->outcome != OUTCOME_ONGOING)
        return (position->outcome == OUTCOME_X_WINS) - (position->outcome == OUTCOME_O_WINS);
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count && best < 1; i++) {
        const int result = score_for(position->turn, result_after(position, moves.moves[i]));
        best = MAX(best, result);
    }
    return score_for(position->turn, best);
}

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

static struct board_position ending_from(int row, struct random *random)
{
    const struct board_position start =
        start_of(endings[row].game, endings[row].width, endings[row].height);
    struct board_record record;

    board_record_init(&record);
    do {
        board_record_reset(&record, &start);
        board_opening_play(&record, board_position_empty_count(&start) - endings[row].empties,
                           random);
    } while (record.position.outcome != OUTCOME_ONGOING);
    board_record_free(&record);
    return record.position;
}

/* Returns where it leads. */
static struct board_position check_line(struct board_position position,
                                        const struct board_move_list *line)
{
    ck_assert(line->count > 0);
    for (int i = 0; i < line->count; i++) {
        ck_assert(board_position_objection(&position, line->moves[i]) == NULL);
        board_position_play(&position, line->moves[i]);
    }
    return position;
}

static void check_solver(void *solver, const struct board_request *request, bool win_only)
{
    static const enum value values[] = {VALUE_O, VALUE_DRAW, VALUE_X};
    const struct goal goal = {.win_only = win_only, .threats = THREATS_UNRESTRICTED};
    const int result = result_of(request->position);
    struct analysis analysis;
    struct error err;

    analysis_clear(&analysis);
    ck_assert_msg(board_general_solver.solve(solver, request, &goal, &analysis, &err), "%s",
                  err.text);
    ck_assert_int_eq(analysis.value, values[result + 1]);
    ck_assert_int_eq(result_after(request->position, analysis.best), result);

    const struct board_position end = check_line(*request->position, &analysis.pv);
    ck_assert(end.outcome != OUTCOME_ONGOING && result_of(&end) == result);
}

static void check_player(void *player, struct board_request request)
{
    int scores[SQUARE_LIMIT];
    struct analysis analysis;
    struct error err;

    analysis_clear(&analysis);
    request.limits.depth = board_position_empty_count(request.position);
    ck_assert(board_general_player.pick(player, &request, &analysis, scores, &err));
    for (int i = 0; i < request.choices->count; i++)
        ck_assert_int_eq(sign_of(scores[i]),
                         result_after(request.position, request.choices->moves[i]));
    check_line(*request.position, &analysis.pv);
}

START_TEST(a_search_to_the_end_is_exact)
{
    const struct board_engine_settings settings = {.threads = 1};
    struct random random = random_from(4, (uint64_t)_i);
    struct error err;
    void *player = board_general_player.open(&settings, &err);
    void *solver = board_general_solver.open(&settings, &err);

    for (int i = 0; i < endings[_i].count; i++) {
        const struct board_position position = ending_from(_i, &random);
        struct board_move_list choices;
        const struct board_request request = {.position = &position, .choices = &choices};

        board_position_moves(&position, &choices);
        check_solver(solver, &request, i % 2 == 0);
        check_player(player, request);
    }
    board_general_player.close(player);
    board_general_solver.close(solver);
}
END_TEST

START_TEST(the_tree_search_finds_the_wins_of_small_endings)
{
    struct random random = random_from(5, (uint64_t)_i);

    for (int i = 0; i < endings[_i].count; i++) {
        const struct board_position position = ending_from(_i, &random);
        struct board_move_list choices;
        const struct board_request request = {.position = &position, .choices = &choices};
        const int result = result_of(&position);
        int scores[SQUARE_LIMIT];
        struct analysis analysis;
        struct error err;

        if (score_for(position.turn, result) <= 0)
            continue;
        board_position_moves(&position, &choices);
        analysis_clear(&analysis);
        ck_assert(board_mcts_search(&request, 20000, &random, scores, &analysis, &err));
        ck_assert_int_eq(result_after(&position, analysis.best), result);
        check_line(position, &analysis.pv);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, a_search_to_the_end_is_exact, endings);
    ADD_TABLE_TEST(tests, the_tree_search_finds_the_wins_of_small_endings, endings);
}
