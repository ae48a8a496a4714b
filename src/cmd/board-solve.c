#include <inttypes.h>

#include "board/cli/picking.h"
#include "board/cli/records.h"
#include "cli/progress.h"

struct settings {
    struct limits limits;
    struct goal goal;
    bool all, trace;
    const struct board_format *format;
    struct board_engine_pool pool;
    struct progress progress;
    atomic_bool any_solved, any_unknown;
};

struct watch {
    struct progress *progress;
    const struct job *job;
};

static void show_progress(void *context, uint64_t nodes)
{
    const struct watch *watch = context;

    if (progress_due(watch->progress))
        progress_show("position %" PRIu64 ": %.1f million nodes", watch->job->index + 1,
                      (double)nodes / 1e6);
}

static bool solve(struct job *job, struct board_record *record, struct settings *settings)
{
    struct board_engines *engines =
        board_engine_pool_engines(&settings->pool, job->worker, job->company != COMPANY_AFTER);
    struct watch watch = {&settings->progress, job};
    const struct board_request request = {
        .position = &record->position,
        .limits = settings->limits,
        .observer = {settings->trace ? board_trace_found : NULL, show_progress, &watch},
    };

    if (!board_engines_solve(engines, &request, &settings->goal, &record->analysis, &job->err))
        return false;
    *(record->analysis.value == VALUE_UNKNOWN ? &settings->any_unknown : &settings->any_solved) =
        true;
    progress_wipe();
    board_record_write_as(job->out, record, settings->format);
    return true;
}

static enum status solve_record(struct job *job, void *context)
{
    struct settings *settings = context;
    struct board_move_list moves;
    struct board_record child;
    bool ok = true;

    if (!settings->all || board_record_outcome(job->record) != OUTCOME_ONGOING)
        return solve(job, job->record, settings) ? STATUS_OK : STATUS_ERROR;
    board_position_moves(&job->record->position, &moves);
    board_record_init(&child);
    for (int i = 0; ok && i < moves.count; i++) {
        board_record_copy(&child, job->record);
        board_record_play(&child, moves.moves[i]);
        ok = solve(job, &child, settings);
    }
    board_record_free(&child);
    return ok ? STATUS_OK : STATUS_ERROR;
}

int main(int argc, char **argv)
{
    static const char *const threat_names[] = {"fours", "all", NULL};
    struct settings settings = {.goal.threats = THREATS_UNRESTRICTED};
    struct board_record_filter filter = {
        .process = solve_record, .context = &settings, .slow = true};
    const struct option options[] = {
        {0, "within", "PLIES", "look only for wins that near",
         store_int(&settings.goal.within, 1, MOVE_LIST_MAX)},
        {0, "wld", NULL, "find who wins, with no score", store_flag(&settings.goal.win_only)},
        {0, "all", NULL, "solve the position after each move", store_flag(&settings.all)},
        {0, "threats", "KIND", "look only for wins by fours, or by fours and threes",
         STORE_CHOICE(&settings.goal.threats, threat_names)},
        board_option_depth(&settings.limits),
        board_option_time(&settings.limits),
        board_option_nodes(&settings.limits),
        {0, "trace", NULL, "show the search on standard error", store_flag(&settings.trace)},
        board_option_hash(&settings.pool.settings),
        board_option_weights(&settings.pool.settings),
        board_option_engine_pool(&settings.pool),
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-solve",
        .operands = "[FILE...]",
        .summary = "Prove who wins each position, and how.",
        .examples = "board-new ttt --size 4x3 | board-solve\n"
                    "board-solve endgames.obf\n"
                    "board-solve --threats fours -t 1s puzzles.txt\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    filter.jobs = settings.trace && settings.pool.jobs_given == 0
                      ? 1
                      : board_engine_pool_size(&settings.pool);
    progress_begin(&settings.progress);

    const enum status status = board_records_filter(files, &filter);
    board_engine_pool_close(&settings.pool);
    return (int)status_worst(status, settings.any_unknown && !settings.any_solved ? STATUS_NO_ANSWER
                                                                                  : STATUS_OK);
}
