/* The strategies against search with no pruning, and against the published tables. */
#include "board/engines/general/minimax.h"
#include "board/formats/move.h"
#include "board/strategies/opening.h"
#include "board/strategies/strategy.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

static void decide(struct board_engines *engines, const char *names,
                   const struct board_position *position, int depth, struct decision *decision)
{
    struct random random = random_from(0, 0);
    struct board_strategy_list list;
    struct board_move_list choices;
    struct error err;
    const struct board_request request = {
        .position = position, .choices = &choices, .limits.depth = depth};

    board_position_moves(position, &choices);
    ck_assert(board_strategy_list_parse(&list, span_of(names), &err));
    if (!board_strategy_decide(&list, &request, DETAIL_MOVE, engines, &random, decision, &err))
        ck_abort_msg("%s", err.text);
}

/* The worth of `move` to its maker, who has looked `ply` plies ahead of `depth` so far. */
static int exhaustive(const struct board_position *before, int move, int ply, int depth,
                      bool use_tables)
{
    struct board_position position = *before;
    struct board_move_list replies;
    int worst = MINIMAX_WIN;

    board_position_play(&position, move);
    if (position.outcome == OUTCOME_DRAW)
        return 0;
    if (position.outcome != OUTCOME_ONGOING)
        return (position.outcome == outcome_win_for(before->turn) ? 1 : -1) * (MINIMAX_WIN - ply);
    if (ply == depth)
        return use_tables ? -position.game->leaf_points(&position) : 0;
    board_position_moves(&position, &replies);
    for (int i = 0; i < replies.count; i++) {
        const int worth = -exhaustive(&position, replies.moves[i], ply + 1, depth, use_tables);
        worst = MIN(worst, worth);
    }
    return worst;
}

/* With `least` above any score, the strategy should keep the highest. */
static void check_kept(const char *name, const struct board_position *position, int depth,
                       int least)
{
    const bool highest_only = least > MINIMAX_WIN;
    int scores[SQUARE_LIMIT], highest = -MINIMAX_WIN;
    struct decision decision;
    struct board_move_list moves;

    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        scores[i] = exhaustive(position, moves.moves[i], 1, depth, highest_only);
        highest = MAX(highest, scores[i]);
    }
    if (highest < least)
        least = highest_only ? highest : -MINIMAX_WIN;
    decide(NULL, name, position, depth, &decision);
    for (int i = 0; i < moves.count; i++)
        ck_assert_msg(board_move_list_has(&decision.kept, moves.moves[i]) == (scores[i] >= least),
                      "%s misjudges %s", name, board_move_name(position, moves.moves[i]).text);
}

static const struct {
    const char *game;
    int side, plies, depth, count;
} samples[] = {
    {"ttt", 3, 7, 4, 200},     {"ttt:3", 4, 8, 3, 100},  {"othello", 4, 12, 6, 200},
    {"othello", 8, 60, 3, 60}, {"gomoku", 6, 30, 2, 60}, {"gomoku:renju", 6, 30, 2, 20},
};

START_TEST(pruning_changes_nothing)
{
    const struct board_position start =
        start_of(samples[_i].game, samples[_i].side, samples[_i].side);
    struct random random = random_from(2, (uint64_t)_i);
    struct board_record record;

    board_record_init(&record);
    for (int i = 0; i < samples[_i].count; i++) {
        const int depth = 1 + i % samples[_i].depth;

        board_record_reset(&record, &start);
        board_opening_play(&record, (int)random_below(&random, (uint64_t)samples[_i].plies),
                           &random);
        if (record.position.outcome != OUTCOME_ONGOING)
            continue;
        check_kept("minimax", &record.position, depth, MINIMAX_WIN + 1);
        check_kept("win", &record.position, depth, MINIMAX_WIN_LEAST);
        check_kept("safe", &record.position, depth, 1 - MINIMAX_WIN_LEAST);
    }
    board_record_free(&record);
}
END_TEST

struct tour {
    struct board_engines engines;
    bool seen[1 << 18];
    int positions, unfinished;
};

static void check_best(struct tour *tour, const struct board_position *position,
                       const struct board_move_list *moves)
{
    struct decision decision;
    int highest = -MINIMAX_WIN;

    for (int i = 0; i < moves->count; i++) {
        const int score = exhaustive(position, moves->moves[i], 1, 9, false);
        highest = MAX(highest, score);
    }
    decide(&tour->engines, "best", position, 0, &decision);

    const int score = exhaustive(position, decision.analysis.best, 1, 9, false);
    ck_assert(highest < 0 || score == highest);
    tour->unfinished++;
}

static void visit(struct tour *tour, const struct board_position *position)
{
    struct board_move_list moves;
    uint32_t key = 0;

    for (int row = 0; row < 3; row++)
        key =
            key << 6 | position->stones[SIDE_X].rows[row] << 3 | position->stones[SIDE_O].rows[row];
    if (tour->seen[key])
        return;
    tour->seen[key] = true;
    tour->positions++;
    board_position_moves(position, &moves);
    if (moves.count > 0)
        check_best(tour, position, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct board_position after = *position;
        board_position_play(&after, moves.moves[i]);
        visit(tour, &after);
    }
}

START_TEST(best_keeps_the_result_and_wins_soonest_on_3x3)
{
    static struct tour tour;
    const struct board_position start = start_of("ttt", 3, 3);

    tour.engines.settings = (struct board_engine_settings){.threads = 1, .cpu = cpu_level()};
    visit(&tour, &start);
    ck_assert_int_eq(tour.positions, 5478);
    ck_assert_int_eq(tour.unfinished, 4520);
    board_engines_close(&tour.engines);
}
END_TEST

#define ROW_1(stones) "gomoku ........./........./........./........./" stones " x"

static const struct {
    const char *line, *move;
    int worth;
} worths[] = {
    {ROW_1("xx.xx...."), "c1", 100000},
    {ROW_1(".xxx....."), "e1", 10000},
    {ROW_1(".xx......"), "d1", 6000},
    {ROW_1("oxxx....."), "e1", 5000},
    {ROW_1("......xxx"), "f1", 5000},
    {ROW_1("o.xx..o.."), "e1", 1000},
    {ROW_1("xx......."), "c1", 500},
    {ROW_1("..x......"), "d1", 100},
    {ROW_1("..o......"), "e1", 50},
    {ROW_1(".ooo....."), "e1", 10000},
    {ROW_1("........."), "b1", 0},
    {"othello .ox./..../..../.o.. x", "a1", (1 + 8) + (1 - 2) + (1 - 2) - (1 - 2)},
    {"ttt .../.../... x", "b2", 4},
    {"ttt .../.o./... x", "a1", 2},
};

START_TEST(greedy_follows_the_tables)
{
    const struct board_position position = position_of(worths[_i].line);
    struct error err;
    int move;

    ck_assert(board_move_parse(&position, span_of(worths[_i].move), &move, &err));
    ck_assert_int_eq(position.game->move_points(&position, move), worths[_i].worth);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, pruning_changes_nothing, samples);
    tcase_add_test(tests, best_keeps_the_result_and_wins_soonest_on_3x3);
    ADD_TABLE_TEST(tests, greedy_follows_the_tables, worths);
}
