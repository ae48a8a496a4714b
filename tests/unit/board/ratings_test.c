#include <math.h>
#include <stdio.h>

#include "base/random.h"
#include "board/match/ratings/laplacian.h"
#include "board/match/ratings/ratings.h"
#include "unit/unit.h"

enum { PLAYERS_MAX = 200 };

static void add_games(struct board_results *results, unsigned x, unsigned o, enum outcome outcome,
                      int count)
{
    char x_name[16], o_name[16];
    struct error err;

    snprintf(x_name, sizeof x_name, "%u", x);
    snprintf(o_name, sizeof o_name, "%u", o);
    while (count-- > 0)
        ck_assert_msg(board_results_add(results, span_of(x_name), span_of(o_name), outcome, &err),
                      "%s", err.text);
}

static struct board_ratings rate(const struct board_results *results)
{
    struct board_ratings ratings;
    struct error err;

    ck_assert_msg(board_ratings_compute(&ratings, results, &err), "%s", err.text);
    return ratings;
}

static unsigned number_of(const struct board_rating *rating)
{
    unsigned number = 0;

    for (size_t i = 0; i < rating->name.len; i++)
        number = 10 * number + (unsigned)(rating->name.text[i] - '0');
    return number;
}

START_TEST(two_players_have_the_closed_form)
{
    struct board_results results;

    board_results_init(&results);
    add_games(&results, 0, 1, OUTCOME_X_WINS, 300);
    add_games(&results, 1, 0, OUTCOME_X_WINS, 100);

    /* Half of 400 log10(3), and of 1.96 * 400 / ln(10) / sqrt(400 * 3/4 * 1/4). */
    struct board_ratings ratings = rate(&results);
    ck_assert_double_eq_tol(ratings.ranked[0].elo, 95.4, 0.01);
    ck_assert_double_eq_tol(ratings.ranked[1].elo, -95.4, 0.01);
    ck_assert_double_eq_tol(ratings.ranked[0].margin, 19.66, 0.01);
    board_ratings_free(&ratings);
    board_results_free(&results);
}
END_TEST

START_TEST(a_chain_of_sweeps_stays_finite_and_in_order)
{
    struct board_results results;

    board_results_init(&results);
    for (unsigned i = 1; i < PLAYERS_MAX; i++)
        add_games(&results, i - 1, i, OUTCOME_X_WINS, 50);

    struct board_ratings ratings = rate(&results);
    for (unsigned i = 0; i < PLAYERS_MAX; i++) {
        ck_assert_uint_eq(number_of(&ratings.ranked[i]), i);
        ck_assert_double_finite(ratings.ranked[i].elo + ratings.ranked[i].margin);
    }
    ck_assert_uint_gt(ratings.gap_winner.len, 0);
    board_ratings_free(&ratings);
    board_results_free(&results);
}
END_TEST

static const struct tournament {
    unsigned players, games, trials;
    unsigned reach; /* Opponents lie at most this far away in the list of players. */
    double spread;  /* From the weakest to the strongest, in Elo. */
    double draws;   /* The share of draws between equals. */
} tournaments[] = {
    {2, 60, 1000, 1, 150, 0},     {4, 120, 500, 3, 400, 0},       {6, 300, 300, 5, 300, 0.6},
    {30, 1500, 100, 3, 900, 0.2}, {200, 6000, 10, 199, 500, 0.1},
};

static double true_elo(const struct tournament *tournament, unsigned player)
{
    return tournament->spread * ((double)player / (tournament->players - 1) - 0.5);
}

static void play_game(struct board_results *results, const struct tournament *tournament,
                      struct random *random)
{
    unsigned x, o;

    do {
        x = (unsigned)random_below(random, tournament->players);
        o = x + 1 + (unsigned)random_below(random, tournament->reach);
    } while (o >= tournament->players);

    const double score =
        1 / (1 + pow(10, (true_elo(tournament, o) - true_elo(tournament, x)) / 400));
    const double draws = tournament->draws * 2 * MIN(score, 1 - score), luck = random_real(random);
    add_games(results, x, o,
              luck < draws               ? OUTCOME_DRAW
              : luck < score + draws / 2 ? OUTCOME_X_WINS
                                         : OUTCOME_O_WINS,
              1);
}

START_TEST(the_intervals_hold_the_truth_19_times_in_20)
{
    const struct tournament *tournament = &tournaments[_i];
    struct random random = random_from(1, (uint64_t)_i);
    unsigned covered = 0;

    for (unsigned trial = 0; trial < tournament->trials; trial++) {
        struct board_results results;

        board_results_init(&results);
        for (unsigned game = 0; game < tournament->games; game++)
            play_game(&results, tournament, &random);

        struct board_ratings ratings = rate(&results);
        for (uint32_t i = 0; i < ratings.count; i++) {
            const struct board_rating *rating = &ratings.ranked[i];
            covered +=
                fabs(rating->elo - true_elo(tournament, number_of(rating))) <= rating->margin;
        }
        board_ratings_free(&ratings);
        board_results_free(&results);
    }
    ck_assert_double_eq_tol((double)covered / (tournament->trials * tournament->players), 0.95,
                            0.025);
}
END_TEST

START_TEST(the_iterative_method_agrees_with_the_exact_one)
{
    static struct board_link links[PLAYERS_MAX * PLAYERS_MAX / 2];
    struct board_laplacian laplacian = {.size = PLAYERS_MAX, .links = links};
    struct random random = random_from(2, 0);
    double exact[PLAYERS_MAX], estimate[PLAYERS_MAX];

    for (uint32_t high = 0; high < PLAYERS_MAX; high++) {
        for (uint32_t low = 0; low < high; low++)
            if (low + 1 == high || random_below(&random, 20) == 0)
                links[laplacian.link_count++] =
                    (struct board_link){low, high, 0.1 + random_real(&random)};
        exact[high] = random_real(&random);
    }
    board_vector_centre(exact, PLAYERS_MAX);
    memcpy(estimate, exact, sizeof exact);

    ck_assert(board_laplacian_cholesky.solve(&laplacian, exact));
    ck_assert(board_laplacian_iterative.solve(&laplacian, estimate));
    for (int i = 0; i < PLAYERS_MAX; i++)
        ck_assert_double_eq_tol(estimate[i], exact[i], 1e-5);

    ck_assert(board_laplacian_cholesky.variances(&laplacian, exact));
    ck_assert(board_laplacian_iterative.variances(&laplacian, estimate));
    for (int i = 0; i < PLAYERS_MAX; i++)
        ck_assert_double_eq_tol(sqrt(estimate[i] / exact[i]), 1, 0.05);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, two_players_have_the_closed_form);
    tcase_add_test(tests, a_chain_of_sweeps_stays_finite_and_in_order);
    ADD_TABLE_TEST(tests, the_intervals_hold_the_truth_19_times_in_20, tournaments);
    tcase_add_test(tests, the_iterative_method_agrees_with_the_exact_one);
}
