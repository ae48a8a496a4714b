#include <math.h>

#include "base/clock.h"
#include "base/random.h"
#include "board/games/game.h"
#include "board/match/tally.h"
#include "board/protocols/server/time_control.h"
#include "unit/unit.h"

/* `pair` is two of 'w', 'd' and 'l'. */
static void add_pairs(struct board_tally *tally, const char *pair, int count)
{
    for (int i = 0; i < 2 * count; i++)
        board_tally_add(tally, board_tally_games(tally),
                        pair[i % 2] == 'w'   ? POINTS_WIN
                        : pair[i % 2] == 'd' ? POINTS_DRAW
                                             : POINTS_LOSS);
}

START_TEST(three_points_in_four_are_191_elo)
{
    struct board_tally tally = {0};

    add_pairs(&tally, "ww", 5000);
    add_pairs(&tally, "wl", 5000);

    /* The pairs' scores deviate by 0.25, so the score lies within 1.96 * 0.25 / 100. */
    const struct elo elo = board_tally_elo(&tally);
    ck_assert_double_eq_tol(elo.estimate, 190.85, 0.01);
    ck_assert_double_eq_tol(elo.low, 186.3, 0.1);
    ck_assert_double_eq_tol(elo.high, 195.4, 0.1);
}
END_TEST

START_TEST(the_interval_is_over_pairs)
{
    struct board_tally split = {0}, swept = {0};

    add_pairs(&split, "wl", 100);
    add_pairs(&swept, "ww", 50);
    add_pairs(&swept, "ll", 50);
    ck_assert_double_gt(board_tally_elo(&split).high, 0);
    ck_assert_double_lt(board_tally_elo(&split).high, 10);
    ck_assert_double_gt(board_tally_elo(&swept).high, 60);
}
END_TEST

START_TEST(all_losses_mirror_all_wins)
{
    struct board_tally won = {0}, lost = {0};

    add_pairs(&won, "ww", 10);
    add_pairs(&lost, "ll", 10);
    ck_assert_double_finite(board_tally_elo(&won).estimate);
    ck_assert_double_gt(board_tally_elo(&won).estimate, board_tally_elo(&won).low);
    ck_assert_double_eq_tol(board_tally_elo(&lost).estimate, -board_tally_elo(&won).estimate, 1e-6);
    ck_assert_double_eq_tol(board_tally_elo(&lost).high, -board_tally_elo(&won).low, 1e-6);
}
END_TEST

static double score_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

static void add_random_game(struct board_tally *tally, double score, struct random *random)
{
    board_tally_add(tally, board_tally_games(tally),
                    random_real(random) < score ? POINTS_WIN : POINTS_LOSS);
}

static const struct {
    double elo;
    int games;
} matches[] = {{0, 20}, {0, 200}, {100, 100}, {-400, 100}};

enum { TRIALS = 2000 };

START_TEST(the_interval_holds_the_truth_19_times_in_20)
{
    struct random random = random_from(1, 0);
    int held = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
        struct board_tally tally = {0};

        for (int game = 0; game < matches[_i].games; game++)
            add_random_game(&tally, score_of(matches[_i].elo), &random);

        const struct elo elo = board_tally_elo(&tally);
        held += elo.low <= matches[_i].elo && matches[_i].elo <= elo.high;
    }
    ck_assert_double_eq_tol((double)held / TRIALS, 0.95, 0.025);
}
END_TEST

static void add_independent_pair(struct board_tally *tally, double score, struct random *random)
{
    add_random_game(tally, score, random);
    add_random_game(tally, score, random);
}

static void add_swept_pair(struct board_tally *tally, double score, struct random *random)
{
    add_pairs(tally, random_real(random) < score ? "ww" : "ll", 1);
}

static void add_drawish_pair(struct board_tally *tally, double score, struct random *random)
{
    add_pairs(tally, random_real(random) < 2 * score - 1 ? "ww" : "dd", 1);
}

static const struct {
    void (*add_pair)(struct board_tally *tally, double score, struct random *random);
    struct board_sprt sprt;
    enum board_sprt_verdict truth;
} trials[] = {
    {add_independent_pair, {0, 100}, SPRT_ELO0},
    {add_independent_pair, {0, 100}, SPRT_ELO1},
    {add_swept_pair, {0, 200}, SPRT_ELO0},
    {add_drawish_pair, {0, 50}, SPRT_ELO1},
};

START_TEST(the_sequential_test_errs_once_in_20)
{
    const struct board_sprt sprt = trials[_i].sprt;
    const double score = score_of(trials[_i].truth == SPRT_ELO0 ? sprt.elo0 : sprt.elo1);
    struct random random = random_from(2, 0);
    int errors = 0;

    for (int trial = 0; trial < TRIALS; trial++) {
        enum board_sprt_verdict verdict = SPRT_UNDECIDED;
        struct board_tally tally = {0};

        while (verdict == SPRT_UNDECIDED) {
            trials[_i].add_pair(&tally, score, &random);
            verdict = board_sprt_verdict(sprt, &tally);
        }
        errors += verdict != trials[_i].truth;
    }
    ck_assert_double_eq_tol((double)errors / TRIALS, 0.045, 0.02);
}
END_TEST

START_TEST(a_sweep_is_as_likely_as_its_wins)
{
    struct board_tally tally = {0};

    add_pairs(&tally, "ww", 4);
    ck_assert_double_eq_tol(board_sprt_log_ratio((struct board_sprt){0, 100}, &tally),
                            4 * log(score_of(100) / score_of(0)), 1e-6);
}
END_TEST

START_TEST(a_missing_game_does_not_shift_the_pairs)
{
    struct board_tally tally = {0};

    board_tally_add(&tally, 1, POINTS_WIN);
    board_tally_add(&tally, 2, POINTS_WIN);
    board_tally_add(&tally, 3, POINTS_LOSS);
    board_tally_add(&tally, 4, POINTS_LOSS);
    board_tally_add(&tally, 7, POINTS_LOSS);
    for (size_t i = 0; i < COUNT(tally.pairs); i++)
        ck_assert_uint_eq(tally.pairs[i], i == POINTS_WIN + POINTS_LOSS);
}
END_TEST

static const struct {
    int main_seconds, period_seconds, period_moves;
} clocks[] = {{60, 0, 0}, {1, 0, 0}, {0, 10, 5}, {3, 1, 1}, {10, 30, 10}};

START_TEST(a_server_uses_most_of_its_clock_and_no_more)
{
    struct board_game_clock clock =
        board_game_clock_start(clocks[_i].main_seconds * NS_PER_SECOND,
                               clocks[_i].period_seconds * NS_PER_SECOND, clocks[_i].period_moves);
    struct board_position position;
    struct board_move_list moves;
    struct error err;
    int64_t total_ns = 0;

    ck_assert(board_position_start(&position, board_variant_of(&board_game_othello), 0, 0, &err));
    for (; position.outcome == OUTCOME_ONGOING; board_position_play(&position, moves.moves[0])) {
        board_position_moves(&position, &moves);
        if (position.turn == SIDE_X) {
            const int64_t used_ns =
                board_time_control_limit_ns(board_game_clock_share_ns(&clock, &position));

            ck_assert_int_lt(used_ns, clock.left_ns + (clock.moves_due > 0 ? 0 : clock.period_ns));
            board_game_clock_charge(&clock, used_ns);
            total_ns += used_ns;
        }
    }
    ck_assert_int_gt(total_ns, clocks[_i].main_seconds * NS_PER_SECOND / 2);
}
END_TEST

START_TEST(a_period_with_no_moves_due_is_no_limit)
{
    const struct board_game_clock clock = board_game_clock_start(NS_PER_SECOND, NS_PER_SECOND, 0);
    ck_assert_int_eq(
        board_time_control_limit_ns(board_game_clock_share_ns(&clock, &(struct board_position){0})),
        0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, three_points_in_four_are_191_elo);
    tcase_add_test(tests, the_interval_is_over_pairs);
    tcase_add_test(tests, all_losses_mirror_all_wins);
    ADD_TABLE_TEST(tests, the_interval_holds_the_truth_19_times_in_20, matches);
    ADD_TABLE_TEST(tests, the_sequential_test_errs_once_in_20, trials);
    tcase_add_test(tests, a_sweep_is_as_likely_as_its_wins);
    tcase_add_test(tests, a_missing_game_does_not_shift_the_pairs);
    ADD_TABLE_TEST(tests, a_server_uses_most_of_its_clock_and_no_more, clocks);
    tcase_add_test(tests, a_period_with_no_moves_due_is_no_limit);
}
