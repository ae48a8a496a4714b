#include "match/rating.h"

#include <math.h>
#include <stddef.h>

#include "base/util.h"

#define Z_95 1.959964

/* One imaginary pair that is a toss of a coin joins the real ones, so that a few pairs that happen
 * to agree do not pass for certainty. */
#define COIN_VARIANCE 0.25

void tally_add(struct tally *tally, enum points points)
{
    tally->games[points]++;
    if (tally_games(tally) % 2 == 0)
        tally->pairs[tally->previous + points]++;
    tally->previous = points;
}

uint64_t tally_games(const struct tally *tally)
{
    return tally->games[POINTS_LOSS] + tally->games[POINTS_DRAW] + tally->games[POINTS_WIN];
}

static double points_won(const struct tally *tally)
{
    return (double)tally->games[POINTS_WIN] + (double)tally->games[POINTS_DRAW] / 2;
}

double tally_score(const struct tally *tally)
{
    return points_won(tally) / (double)tally_games(tally);
}

static double pair_count(const struct tally *tally)
{
    return (double)tally_games(tally) / 2;
}

/* The sum of the squared distances of the pairs' scores from the mean. */
static double scatter(const struct tally *tally)
{
    const double mean = tally_score(tally);
    double sum = COIN_VARIANCE;

    for (size_t i = 0; i < COUNT(tally->pairs); i++) {
        const double distance = (double)i / (2 * POINTS_WIN) - mean;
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

/* Wilson's score interval (1927), for as many coin tosses as would scatter like these pairs. */
struct elo tally_elo(const struct tally *tally)
{
    const double score = tally_score(tally), pairs = pair_count(tally);
    const double coin_scatter = pairs * score * (1 - score) + COIN_VARIANCE;
    const double pull = Z_95 * Z_95 * scatter(tally) / coin_scatter / pairs;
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

/* The generalised test in its normal approximation, with the variance that the pairs show. */
double sprt_log_ratio(struct sprt sprt, const struct tally *tally)
{
    const double score0 = score_of(sprt.elo0), score1 = score_of(sprt.elo1);
    const double pairs = pair_count(tally), variance = scatter(tally) / (pairs + 1);

    return pairs * (score1 - score0) * (2 * tally_score(tally) - score0 - score1) / (2 * variance);
}

enum sprt_verdict sprt_verdict(struct sprt sprt, const struct tally *tally)
{
    if (tally_games(tally) % 2 != 0)
        return SPRT_UNDECIDED;

    const double ratio = sprt_log_ratio(sprt, tally);
    return ratio >= SPRT_BOUND ? SPRT_ELO1 : ratio <= -SPRT_BOUND ? SPRT_ELO0 : SPRT_UNDECIDED;
}
