#include "board/match/summary.h"

#include <inttypes.h>
#include <math.h>

#include "base/clock.h"
#include "base/escape.h"
#include "board/match/standings.h"

enum { CROSS_TABLE_MAX = 8 }; /* More would not fit a terminal. */

static void write_score(struct output *out, struct span name, const struct board_tally *tally)
{
    output_format(out, "Games: %" PRIu64 "; ", board_tally_games(tally));
    escape_terminal(out, name);
    output_format(out, " wins %" PRIu64 ", draws %" PRIu64 ", losses %" PRIu64 "; score %.1f%%\n",
                  tally->games[POINTS_WIN], tally->games[POINTS_DRAW], tally->games[POINTS_LOSS],
                  100 * board_tally_score(tally));
}

static void write_elo(struct output *out, struct span name, struct elo elo)
{
    output_format(out, "Elo: %+ld for ", lround(elo.estimate));
    escape_terminal(out, name);
    output_string(out, "; 95% interval ");
    if (isinf(elo.high))
        output_format(out, "%+ld or more\n", lround(elo.low));
    else if (isinf(elo.low))
        output_format(out, "%+ld or less\n", lround(elo.high));
    else
        output_format(out, "%+ld to %+ld\n", lround(elo.low), lround(elo.high));
}

static void write_sprt(struct output *out, struct board_sprt sprt, const struct board_tally *tally)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_ELO0] = "H0 accepted", [SPRT_ELO1] = "H1 accepted"};

    output_format(out, "SPRT: %s; H0 %g, H1 %g; LLR %.2f, bounds %.2f and %.2f\n",
                  verdicts[board_sprt_verdict(sprt, tally)], sprt.elo0, sprt.elo1,
                  board_sprt_log_ratio(sprt, tally), -SPRT_BOUND, SPRT_BOUND);
}

static void write_forfeits(struct output *out, const struct board_entrant *entrant)
{
    output_uint(out, entrant->forfeits);
}

static void write_cpu(struct output *out, const struct board_entrant *entrant)
{
    const double ns = (double)entrant->cpu_ns;

    output_format(out, "%.3f s, %.2f ms a move", ns / NS_PER_SECOND,
                  ns / NS_PER_MS / (double)MAX(entrant->moves, 1));
}

static void write_for_each(struct output *out, const char *label,
                           const struct board_match_settings *settings,
                           void (*write)(struct output *out, const struct board_entrant *entrant))
{
    output_string(out, label);
    for (unsigned i = 0; i < settings->entrant_count; i++) {
        output_string(out, i == 0 ? ": " : "; ");
        escape_terminal(out, settings->entrants[i].name);
        output_char(out, ' ');
        write(out, &settings->entrants[i]);
    }
    output_char(out, '\n');
}

static void write_totals(struct output *out, const struct board_match_settings *settings)
{
    uint64_t forfeits = 0;

    for (unsigned i = 0; i < settings->entrant_count; i++)
        forfeits += settings->entrants[i].forfeits;
    if (forfeits > 0)
        write_for_each(out, "Forfeits", settings, write_forfeits);
    write_for_each(out, "CPU", settings, write_cpu);
}

void board_summary_write_match(struct output *out, const struct board_match_settings *settings,
                               const struct board_tally *tally)
{
    write_score(out, settings->entrants[0].name, tally);
    write_elo(out, settings->entrants[0].name, board_tally_elo(tally));
    if (settings->has_sprt)
        write_sprt(out, settings->sprt, tally);
    write_totals(out, settings);
}

bool board_summary_write_round_robin(struct output *out,
                                     const struct board_match_settings *settings,
                                     const struct board_results *results, struct error *err)
{
    struct board_ratings ratings;

    if (!board_ratings_compute(&ratings, results, err))
        return false;
    board_standings_write(out, &ratings, STANDINGS_TEXT, ratings.count <= CROSS_TABLE_MAX);
    board_ratings_free(&ratings);
    write_totals(out, settings);
    return true;
}
