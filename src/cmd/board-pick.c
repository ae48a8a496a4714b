#include "base/number.h"
#include "board/cli/pick_filter.h"

static const char *const print_names[] = {"board", "move", "scores", "notes", NULL};

static bool parse_plies(const struct store *store, const char *value, struct error *err)
{
    uint64_t plies = PLIES_ALL;

    if (strcmp(value, "all") != 0 && (!number_parse_uint(span_of(value), &plies) || plies == 0))
        return error_set(err, "'%s' is neither a whole number above 0 nor all", value);
    *(int *)store->target = (int)MIN(plies, PLIES_ALL);
    return true;
}

/* Whether a write for each answer costs next to nothing beside the search. */
static bool is_slow(const struct board_pick_settings *settings)
{
    for (int i = 0; i < settings->strategies.count; i++)
        if (board_strategy_searches(settings->strategies.items[i]))
            return true;
    return false;
}

int main(int argc, char **argv)
{
    struct board_engine_pool pool;
    struct board_pick_settings settings = {.plies = 1, .pool = &pool};
    struct board_record_filter filter = {.process = board_pick_record, .context = &settings};
    const struct option options[] = {
        board_option_strategy(&settings.strategies),
        board_option_depth(&settings.limits),
        board_option_time(&settings.limits),
        board_option_nodes(&settings.limits),
        {0,
         "plies",
         "N|all",
         "go on playing both sides",
         {.parse = parse_plies, .target = &settings.plies}},
        {0, "each", NULL, "write every position on the way", store_flag(&settings.each)},
        {'p', "print", "WHAT", "what to write", STORE_CHOICE(&settings.print, print_names)},
        {0, "trace", NULL, "show the search on standard error", store_flag(&settings.trace)},
        board_option_hash(&pool.settings),
        board_option_weights(&pool.settings),
        option_seed(&settings.seed),
        board_option_engine_pool(&pool),
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-pick",
        .operands = "[FILE...]",
        .summary = "Choose and play one move in each position.",
        .examples = "board-new othello | board-pick -s greedy | board-pick | board-show\n"
                    "echo 'ttt oxo/o../x.. x' | board-pick -p move\n"
                    "board-new gomoku | board-pick -s safe,random -d 2 --plies all\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    filter.jobs = settings.trace && pool.jobs_given == 0 ? 1 : board_engine_pool_size(&pool);
    filter.slow = is_slow(&settings);

    const enum status status = board_records_filter(files, &filter);
    board_engine_pool_close(&pool);
    return (int)status;
}
