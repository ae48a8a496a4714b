#include "base/random.h"
#include "board/engines/general/minimax.h"
#include "board/games/game.h"
#include "board/games/in_a_row.h"
#include "unit/board/engines/win_checker.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

static const struct goal anything = {.threats = THREATS_UNRESTRICTED};

static struct board_engines engines_with(size_t hash_bytes)
{
    return (struct board_engines){.settings = {.hash_bytes = hash_bytes, .threads = 1}};
}

static struct analysis solve(struct board_engines *engines, const struct board_position *position,
                             struct goal goal, uint64_t nodes)
{
    const struct board_request request = {.position = position, .limits.nodes = nodes};
    struct analysis analysis;
    struct error err;

    ck_assert_msg(board_engines_solve(engines, &request, &goal, &analysis, &err), "%s", err.text);
    return analysis;
}

static bool is_win(const struct analysis *analysis)
{
    return analysis->value == VALUE_X || analysis->value == VALUE_O;
}

static bool has_winning_square(const struct board_position *position, enum side side)
{
    for (int row = 0; row < position->height; row++)
        for (int column = 0; column < position->width; column++)
            if (board_position_cell(position, row, column) == CELL_EMPTY &&
                board_in_a_row_wins_at(position, side, square_at(row, column)))
                return true;
    return false;
}

struct sample {
    const char *game;
    int width, height, empties, rounds;
};

/* The stones fall anywhere, forbidden or not, and one side may have most. Few positions have a win
 * in one, which would leave nothing to search. There may be more empty squares than were asked. */
static struct board_position scattered(struct random *random, const struct sample *sample)
{
    struct board_position position = start_of(sample->game, sample->width, sample->height);
    const bool calm = random_below(random, 8) != 0;
    const uint64_t x_share = 3 + random_below(random, 5);
    int empties = sample->width * sample->height;

    for (int tries = 50 * empties; empties > sample->empties && tries > 0; tries--) {
        const enum side side = random_below(random, 10) < x_share ? SIDE_X : SIDE_O;
        const int row = (int)random_below(random, (uint64_t)sample->height);
        const int column = (int)random_below(random, (uint64_t)sample->width);
        const int square = square_at(row, column);
        if (board_position_cell(&position, row, column) != CELL_EMPTY ||
            board_in_a_row_wins_at(&position, side, square))
            continue;
        squares_add(&position.stones[side], square);
        if (calm && has_winning_square(&position, side))
            squares_remove(&position.stones[side], square);
        else
            empties--;
    }
    position.turn = random_below(random, 2) == 0 ? SIDE_X : SIDE_O;
    return position;
}

/* The score by plain minimax, for x, with that of `move` in `*move_score`. */
static int plain_score(const struct board_position *position, int depth, int move, int *move_score)
{
    struct board_move_list moves;
    struct analysis analysis;
    int scores[SQUARE_LIMIT];
    const struct board_request request = {
        .position = position, .choices = &moves, .limits.depth = depth};

    board_position_moves(position, &moves);
    analysis_clear(&analysis);
    board_minimax_score(&request, (struct board_minimax_settings){.exact = true}, scores,
                        &analysis);
    for (int i = 0; i < moves.count; i++)
        if (moves.moves[i] == move)
            *move_score = scores[i];
    return analysis.score;
}

static int score_of(const struct analysis *analysis)
{
    const int win = is_win(analysis) ? MINIMAX_WIN - analysis->plies : 0;
    return analysis->value == VALUE_X ? win : -win;
}

static const struct sample endings[] = {
    {"ttt:1", 2, 2, 4, 2},         {"ttt:2", 5, 1, 4, 20},
    {"ttt", 3, 3, 7, 60},          {"ttt", 4, 3, 9, 40},
    {"ttt", 9, 2, 9, 30},          {"ttt:4", 4, 4, 9, 20},
    {"ttt:4", 6, 5, 9, 60},        {"ttt:6", 9, 8, 8, 30},
    {"gomoku", 7, 7, 9, 50},       {"gomoku:standard", 8, 7, 9, 60},
    {"gomoku:renju", 7, 7, 8, 80}, {"gomoku:renju", 9, 9, 5, 200},
};

START_TEST(endings_agree_with_minimax)
{
    struct random random = random_from(1, (uint64_t)_i);
    struct board_engines engines = engines_with(0);

    for (int round = 0; round < endings[_i].rounds; round++) {
        const struct board_position position = scattered(&random, &endings[_i]);
        if (position.width * position.height - squares_count(&position.stones[SIDE_X]) -
                squares_count(&position.stones[SIDE_O]) >
            endings[_i].empties)
            continue;

        const struct analysis found = solve(&engines, &position, anything, 0);
        int best_score = -1;
        const int score = plain_score(&position, 2 * endings[_i].empties, found.best, &best_score);
        ck_assert_msg(
            found.value != VALUE_UNKNOWN && score_of(&found) == score && best_score == score,
            "round %d: %d by a move worth %d, not %d", round, score_of(&found), best_score, score);
        if (is_win(&found))
            assert_win_holds(&engines, &position, &found);
        else
            ck_assert_msg(position_after(&position, &found.pv).outcome == OUTCOME_DRAW,
                          "round %d: the line does not draw", round);
    }
    board_engines_close(&engines);
}
END_TEST

static const struct {
    struct sample sample;
    int within;
} near_wins[] = {
    {{"ttt:4", 5, 4, 13, 25}, 7},        {{"ttt:4", 5, 5, 15, 30}, 6},
    {{"gomoku", 7, 7, 22, 25}, 5},       {{"gomoku:standard", 8, 8, 22, 25}, 5},
    {{"gomoku:renju", 7, 7, 18, 25}, 5}, {{"gomoku:renju", 9, 9, 40, 40}, 3},
};

START_TEST(within_finds_just_the_wins_that_near)
{
    struct random random = random_from(2, (uint64_t)_i);
    struct board_engines engines = engines_with(0);
    const struct goal goal = {.within = near_wins[_i].within, .threats = THREATS_UNRESTRICTED};

    for (int round = 0; round < near_wins[_i].sample.rounds; round++) {
        const struct board_position position = scattered(&random, &near_wins[_i].sample);
        const struct analysis found = solve(&engines, &position, goal, 0);
        int best_score = 0;
        const int score = plain_score(&position, goal.within, found.best, &best_score);
        ck_assert_msg(found.value != VALUE_DRAW && score_of(&found) == score && best_score == score,
                      "round %d: %d by a move worth %d, not %d", round, score_of(&found),
                      best_score, score);
    }
    board_engines_close(&engines);
}
END_TEST

static const struct {
    struct sample sample;
    enum threats threats;
    size_t hash_bytes;
} attacks[] = {
    {{"gomoku", 12, 12, 85, 60}, THREATS_FOURS, 0},
    {{"gomoku:standard", 12, 12, 85, 60}, THREATS_FOURS, 0},
    {{"gomoku:renju", 12, 12, 85, 100}, THREATS_FOURS, 0},
    {{"gomoku", 8, 8, 46, 40}, THREATS_ALL, 0},
    {{"gomoku:standard", 8, 8, 44, 40}, THREATS_ALL, 0},
    {{"gomoku:renju", 8, 8, 44, 60}, THREATS_ALL, 0},
    {{"gomoku:renju", 8, 8, 44, 30}, THREATS_ALL, 1024},
    {{"ttt:6", 9, 9, 50, 20}, THREATS_ALL, 0},
    {{"ttt:4", 6, 5, 25, 20}, THREATS_UNRESTRICTED, 4096},
};

START_TEST(claimed_wins_beat_every_defence)
{
    struct random random = random_from(3, (uint64_t)_i);
    struct board_engines engines = engines_with(attacks[_i].hash_bytes), adviser = engines_with(0);
    int long_wins = 0;

    for (int round = 0; round < attacks[_i].sample.rounds; round++) {
        const struct board_position position = scattered(&random, &attacks[_i].sample);

        /* Shortening would hide a first claim that is false. */
        const struct goal goal = {.win_only = round % 2 == 0, .threats = attacks[_i].threats};
        const struct analysis found = solve(&engines, &position, goal, 10000);
        ck_assert_msg(found.value != VALUE_DRAW || goal.threats == THREATS_UNRESTRICTED,
                      "round %d: a draw by threats", round);
        /* The defences multiply with each move that is not forced. */
        const bool forced = goal.threats == THREATS_FOURS && found.plies % 2 == 1;
        if (!is_win(&found) || (found.plies > 15 && !forced))
            continue;
        assert_win_holds(&adviser, &position, &found);
        long_wins += found.plies >= 7;
    }
    ck_assert_int_gt(long_wins, 0);
    board_engines_close(&engines);
    board_engines_close(&adviser);
}
END_TEST

START_TEST(answers_do_not_depend_on_earlier_ones)
{
    const struct sample sample = {"gomoku", 9, 9, 64, 20};
    struct random random = random_from(4, 0);
    struct board_engines used = engines_with(0);

    for (int round = 0; round < sample.rounds; round++) {
        const struct board_position position = scattered(&random, &sample);
        struct board_engines fresh = engines_with(0);
        const struct analysis first = solve(&fresh, &position, anything, 3000);
        const struct analysis again = solve(&used, &position, anything, 3000);
        ck_assert(first.nodes == again.nodes && first.best == again.best);
        board_engines_close(&fresh);
    }
    board_engines_close(&used);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, endings_agree_with_minimax, endings);
    ADD_TABLE_TEST(tests, within_finds_just_the_wins_that_near, near_wins);
    ADD_TABLE_TEST(tests, claimed_wins_beat_every_defence, attacks);
    tcase_add_test(tests, answers_do_not_depend_on_earlier_ones);
}
