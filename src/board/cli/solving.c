#include "board/cli/solving.h"

#include <inttypes.h>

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

static bool solve(struct job *job, struct board_record *record,
                  struct board_solve_settings *settings)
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
    struct board_solve_settings *settings = context;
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

enum status board_solve_files(char *const *paths, struct board_solve_settings *settings)
{
    const struct board_record_filter filter = {
        .process = solve_record,
        .context = settings,
        .reading.hints = settings->hints,
        .jobs = board_engine_pool_jobs(&settings->pool, settings->trace),
        .slow = true,
    };

    progress_begin(&settings->progress);

    const enum status status = board_records_filter(paths, &filter);
    board_engine_pool_close(&settings->pool);
    return status_worst(status, settings->any_unknown && !settings->any_solved ? STATUS_NO_ANSWER
                                                                               : STATUS_OK);
}
