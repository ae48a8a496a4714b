#include "board/match/tally.h"

#include <math.h>
#include <stddef.h>

#include "base/util.h"

/* A prior of one 50% pair keeps the interval from collapsing when there are few games. */
#define PRIOR_VARIANCE 0.25

enum { BISECTIONS = 32 };

void board_tally_add(struct board_tally *tally, uint64_t index, enum points points)
{
    tally->games[points]++;
    if (index % 2 == 1 && index == tally->next_index)
        tally->pairs[tally->previous + points]++;
    tally->previous = points;
    tally->next_index = index + 1;
}

uint64_t board_tally_games(const struct board_tally *tally)
{
    return tally->games[POINTS_LOSS] + tally->games[POINTS_DRAW] + tally->games[POINTS_WIN];
}

static double points_won(const struct board_tally *tally)
{
    return (double)tally->games[POINTS_WIN] + (double)tally->games[POINTS_DRAW] / 2;
}

double board_tally_score(const struct board_tally *tally)
{
    return points_won(tally) / (double)board_tally_games(tally);
}

static double pair_count(const struct board_tally *tally)
{
    return (double)board_tally_games(tally) / 2;
}

static uint64_t unpaired_games(const struct board_tally *tally)
{
    uint64_t games = board_tally_games(tally);

    for (size_t i = 0; i < COUNT(tally->pairs); i++)
        games -= 2 * tally->pairs[i];
    return games;
}

static double pair_score(size_t half_points)
{
    return (double)half_points / (2 * POINTS_WIN);
}

/* The sum of the squared distances of the pairs' scores from the mean. A game without its twin is
 * half a pair, and is given the largest possible variance. */
static double sum_of_squares(const struct board_tally *tally)
{
    const double mean = board_tally_score(tally);
    double sum = PRIOR_VARIANCE + (double)unpaired_games(tally) / 2 * mean * (1 - mean);

    for (size_t i = 0; i < COUNT(tally->pairs); i++) {
        const double distance = pair_score(i) - mean;
        sum += (double)tally->pairs[i] * distance * distance;
    }
    return sum;
}

static double elo_of(double score)
{
    return 400 * log10(score / (1 - score));
}

static double score_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* Wilson's score interval (1927), scaled to the variance of the pairs. */
struct elo board_tally_elo(const struct board_tally *tally)
{
    const double score = board_tally_score(tally), pairs = pair_count(tally);
    const double binomial_squares = pairs * score * (1 - score) + PRIOR_VARIANCE;
    const double pull = Z_95 * Z_95 * sum_of_squares(tally) / binomial_squares / pairs;
    const double centre = (score + pull / 2) / (1 + pull);
    const double radius = sqrt(pull * score * (1 - score) + pull * pull / 4) / (1 + pull);
    const bool all_won = score == 1, all_lost = score == 0;
    const double with_one_draw = (points_won(tally) + 0.5) / (2 * pairs + 1);

    return (struct elo){
        .estimate = elo_of(all_won || all_lost ? with_one_draw : score),
        .low = all_lost ? -INFINITY : elo_of(centre - radius),
        .high = all_won ? INFINITY : elo_of(centre + radius),
    };
}

/* How much the log likelihood of the pairs falls if their mean must be `score`. The likeliest odds
 * with that mean are those seen, each divided by 1 + tilt * (its score - `score`), for the tilt at
 * which the fall is greatest (Owen's empirical likelihood). */
static double likelihood_loss(const struct board_tally *tally, double score)
{
    double low = -1 / (1 - score), high = 1 / score, tilt = 0, fall = 0;

    for (int step = 0; step < BISECTIONS; step++) {
        double slope = 0;

        tilt = (low + high) / 2;
        for (size_t i = 0; i < COUNT(tally->pairs); i++) {
            const double distance = pair_score(i) - score;
            slope += (double)tally->pairs[i] * distance / (1 + tilt * distance);
        }
        *(slope > 0 ? &low : &high) = tilt;
    }
    for (size_t i = 0; i < COUNT(tally->pairs); i++)
        fall += (double)tally->pairs[i] * log1p(tilt * (pair_score(i) - score));
    return fall;
}

/* The generalised test. Its normal approximation would trust the variance of the first few pairs,
 * and err up to three times too often. */
double board_sprt_log_ratio(struct board_sprt sprt, const struct board_tally *tally)
{
    return likelihood_loss(tally, score_of(sprt.elo0)) -
           likelihood_loss(tally, score_of(sprt.elo1));
}

enum board_sprt_verdict board_sprt_verdict(struct board_sprt sprt, const struct board_tally *tally)
{
    const double ratio = board_sprt_log_ratio(sprt, tally);
    return ratio >= SPRT_BOUND ? SPRT_ELO1 : ratio <= -SPRT_BOUND ? SPRT_ELO0 : SPRT_UNDECIDED;
}
