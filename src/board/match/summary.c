#include "board/match/summary.h"

#include <inttypes.h>
#include <math.h>

#include "base/clock.h"

static void write_score(struct output *out, const struct board_tally *tally)
{
    output_format(out,
                  "Games: %" PRIu64 "; A wins %" PRIu64 ", draws %" PRIu64 ", losses %" PRIu64
                  "; score %.1f%%\n",
                  board_tally_games(tally), tally->games[POINTS_WIN], tally->games[POINTS_DRAW],
                  tally->games[POINTS_LOSS], 100 * board_tally_score(tally));
}

static void write_elo(struct output *out, struct elo elo)
{
    output_format(out, "Elo: %+ld for A; 95%% interval ", lround(elo.estimate));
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

static void write_cpu(struct output *out, const struct board_match_result *result,
                      enum entrant entrant)
{
    const double ns = (double)result->cpu_ns[entrant];

    output_format(out, "%c %.3f s, %.2f ms a move", entrant_letter(entrant), ns / NS_PER_SECOND,
                  ns / NS_PER_MS / (double)MAX(result->moves[entrant], 1));
}

void board_summary_write(struct output *out, const struct board_match_settings *settings,
                         const struct board_match_result *result)
{
    write_score(out, &result->tally);
    write_elo(out, board_tally_elo(&result->tally));
    if (settings->has_sprt)
        write_sprt(out, settings->sprt, &result->tally);
    if (result->forfeits[ENTRANT_A] + result->forfeits[ENTRANT_B] > 0)
        output_format(out, "Forfeits: A %" PRIu64 "; B %" PRIu64 "\n", result->forfeits[ENTRANT_A],
                      result->forfeits[ENTRANT_B]);
    output_string(out, "CPU: ");
    write_cpu(out, result, ENTRANT_A);
    output_string(out, "; ");
    write_cpu(out, result, ENTRANT_B);
    output_char(out, '\n');
}
