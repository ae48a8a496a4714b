#include <math.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "board/cli/matching.h"

enum { ELO_MAX = 2000 };
enum keep { KEEP_NONE, KEEP_A, KEEP_B, KEEP_BOTH };

static const char *const keep_names[] = {"none", "a", "b", "both", NULL};

#define DEFAULT_TIMEOUT_NS (60 * NS_PER_SECOND)
#define KEPT_STARTUP_NS (5 * NS_PER_SECOND)

struct conditions {
    enum keep keep;
    int64_t timeout_ns;
    int64_t startup_ns; /* Negative if not given. */
};

static bool parse_sprt(const struct store *store, const char *value, struct error *err)
{
    struct board_match_settings *settings = store->target;
    struct board_sprt *sprt = &settings->sprt;
    struct span first, second;

    span_split(span_of(value), ',', &first, &second);
    if (!number_parse_real(first, &sprt->elo0) || !number_parse_real(second, &sprt->elo1))
        return error_set(err, "'%s' is not two numbers such as 0,10", value);
    if (fabs(sprt->elo0) > ELO_MAX || fabs(sprt->elo1) > ELO_MAX)
        return error_set(err, "ELO0 and ELO1 must lie between -%d and %d", ELO_MAX, ELO_MAX);
    settings->has_sprt = true;
    return sprt->elo0 < sprt->elo1 || error_set(err, "ELO0 must be less than ELO1");
}

static struct board_picker_settings enter(const char *command, enum keep which,
                                          const struct conditions *conditions)
{
    const bool keep = conditions->keep == which || conditions->keep == KEEP_BOTH;
    const int64_t usual_startup_ns = keep ? KEPT_STARTUP_NS : 0;

    if (span_trim(span_of(command)).len == 0)
        report_misuse("a picker's command is empty");
    return (struct board_picker_settings){
        .command = command,
        .keep = keep,
        .timeout_ns = conditions->timeout_ns,
        .startup_ns = conditions->startup_ns >= 0 ? conditions->startup_ns : usual_startup_ns,
        .errors_fd = STDERR_FILENO,
    };
}

int main(int argc, char **argv)
{
    struct board_match_settings settings = {0};
    struct conditions conditions = {KEEP_NONE, DEFAULT_TIMEOUT_NS, -1};
    struct board_reader_settings reading = {0};
    const struct board_format *format;
    const struct option options[] = {
        {'n', "games", "N", "play N games, using the openings again if need be",
         store_uint64(&settings.games, 1, UINT64_MAX)},
        {'k', "keep", "WHICH", "keep these pickers running between moves",
         STORE_CHOICE(&conditions.keep, keep_names)},
        {0, "timeout", "TIME", "forfeit a move that takes longer; default 60s, 0 for never",
         store_time(&conditions.timeout_ns, 0)},
        {0, "startup", "TIME", "extra time after each start; default 5s if kept, else 0",
         store_time(&conditions.startup_ns, 0)},
        {0,
         "sprt",
         "ELO0,ELO1",
         "stop once it is clear which is nearer to A's lead",
         {.parse = parse_sprt, .target = &settings}},
        option_jobs(&settings.jobs),
        board_option_game(&reading.hints),
        board_option_turn(&reading.hints),
        board_option_format(&format),
        {0},
    };
    const struct usage usage = {
        .name = "board-match",
        .operands = "A B",
        .summary = "Play two pickers, which are shell commands, against each other: twice from "
                   "each\nopening on standard input, with colours swapped.",
        .examples = "board-new ttt | board-match board-pick 'board-pick -s random' --games 100\n"
                    "board-new othello --random-plies 6 -n 50 |\n"
                    "  board-match --keep both 'board-pick -d 4' 'board-ask gtp gtp-rhino'\n",
        .options = options,
    };
    char **commands = options_parse(&usage, argc, argv);

    if (commands[0] == NULL || commands[1] == NULL || commands[2] != NULL)
        report_misuse("name two pickers, each quoted as one operand");
    settings.pickers[ENTRANT_A] = enter(commands[0], KEEP_A, &conditions);
    settings.pickers[ENTRANT_B] = enter(commands[1], KEEP_B, &conditions);
    return (int)board_matching_run(settings, &reading, format);
}
