#include <math.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "board/cli/matching.h"
#include "board/cli/voting.h"

enum { ELO_MAX = 2000 };
enum keep { KEEP_NONE, KEEP_A, KEEP_B, KEEP_BOTH, KEEP_ALL };

static const char *const keep_names[] = {"none", "a", "b", "both", "all", NULL};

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

static struct board_picker_settings picker_for(const char *command, unsigned number,
                                               const struct conditions *conditions)
{
    const bool keep = conditions->keep >= KEEP_BOTH || conditions->keep == KEEP_A + number;
    const int64_t usual_startup_ns = keep ? KEPT_STARTUP_NS : 0;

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
    static struct board_entrant entrants[ENTRANTS_MAX];
    struct board_match_settings settings = {.entrants = entrants};
    const char *names = NULL;
    struct conditions conditions = {KEEP_NONE, PICKER_USUAL_TIMEOUT_NS, -1};
    struct board_reader_settings reading = {0};
    const struct board_format *format;
    const struct option options[] = {
        {'n', "games", "N", "N games for each pair, using the openings again if need be",
         store_uint64(&settings.games, 1, UINT64_MAX)},
        {0, "names", "NAME,...", "what to call the pickers; default A,B,C...",
         store_string(&names)},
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
        .operands = "A B [C...]",
        .summary = "Play pickers, which are shell commands, against each other: each pair twice\n"
                   "from each opening on standard input, with colours swapped.",
        .examples =
            "board-new ttt | board-match board-pick 'board-pick -s random' --games 100\n"
            "board-new othello --random-plies 6 -n 50 |\n"
            "  board-match --keep both 'board-pick -d 4' 'board-ask gtp gtp-rhino'\n"
            "board-new connect4 --random-plies 2 -n 20 |\n"
            "  board-match --names d2,d4,mine 'board-pick -d 2' 'board-pick -d 4' ./mine >games\n",
        .options = options,
    };
    char **commands = options_parse(&usage, argc, argv);
    struct error err;

    settings.entrant_count = board_count_pickers(commands, 2, ENTRANTS_MAX);
    if (settings.entrant_count > 2 && settings.has_sprt)
        report_misuse("--sprt compares two pickers, and there are %u", settings.entrant_count);
    if (settings.entrant_count > 2 && conditions.keep == KEEP_BOTH)
        report_misuse("there are more than two pickers, so say --keep all");
    for (unsigned i = 0; i < settings.entrant_count; i++)
        entrants[i].picker = picker_for(commands[i], i, &conditions);
    if (!board_entrants_name(entrants, settings.entrant_count, names, &err))
        report_misuse("--names: %s", err.text);
    return (int)board_matching_run(settings, &reading, format);
}
