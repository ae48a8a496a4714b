#include "board/cli/matching.h"

#include <inttypes.h>
#include <unistd.h>

#include "board/match/summary.h"
#include "cli/files.h"
#include "cli/interrupt.h"
#include "cli/progress.h"

struct run {
    const struct board_match_settings *settings;
    const struct board_reader_settings *reading;
    const struct board_format *format;
    struct board_match *match;
    struct latch stop;
    struct input *in;
    bool has_opening;

    /* These belong to the match until it is finished. */
    struct output out;
    struct progress progress;
    struct board_results results; /* Of a round robin. */
    enum status status;
};

static bool is_round_robin(const struct run *run)
{
    return run->settings->entrant_count > 2;
}

static void show_progress(const struct run *run, const struct board_tally *tally)
{
    if (is_round_robin(run))
        progress_show("%" PRIu64 " games", board_tally_games(tally));
    else
        progress_show("%" PRIu64 " games, %.1f%% for the first picker", board_tally_games(tally),
                      100 * board_tally_score(tally));
}

static bool write_game(void *context, const struct board_match_game *game)
{
    struct run *run = context;
    struct error err;

    if (game->forfeit != NULL)
        report("game %" PRIu64 ": %.*s forfeits: %s", game->number,
               SPAN_ARGS(game->players[game->record->position.turn]->name), game->forfeit);
    if (run->progress.enabled && isatty(run->out.fd))
        progress_wipe();
    board_record_write_as(&run->out, game->record, run->format);
    if (!output_flush(&run->out))
        return false;
    if (is_round_robin(run) &&
        !board_results_add(&run->results, game->players[SIDE_X]->name, game->players[SIDE_O]->name,
                           board_record_outcome(game->record), &err))
        run->status = report_error(NULL, &err);
    if (progress_due(&run->progress))
        show_progress(run, game->tally);
    return run->status == STATUS_OK;
}

static void await_opening(void *context)
{
    struct run *run = context;

    if (!latch_await_file(&run->stop, run->in->fd))
        input_abandon(run->in);
}

static enum status read_openings(struct input *in, void *context)
{
    struct run *run = context;
    enum status status = STATUS_OK;
    struct board_reader reader;
    struct board_record opening;
    struct error err;

    run->in = in;
    in->before_wait = await_opening;
    in->wait_context = run;
    board_record_init(&opening);
    board_reader_open(&reader, in, run->reading);
    for (bool wanted = true; wanted;) {
        const enum reading reading = board_reader_next(&reader, &opening, &err);

        if (reading == READ_END || latch_is_set(&run->stop))
            break;
        if (reading == READ_BAD) {
            status = report_error(in->name, &err);
        } else if (board_record_outcome(&opening) != OUTCOME_ONGOING) {
            report_at(in->name, reader.line, "this game is over, so it is no opening");
            status = STATUS_ERROR;
        } else {
            if (reader.warning != NULL)
                report_at(in->name, reader.line, "%s", reader.warning);
            run->has_opening = true;
            wanted = board_match_add_opening(run->match, &opening);
        }
    }
    board_reader_close(&reader);
    board_record_free(&opening);
    return status;
}

static enum status report_result(const struct run *run, const struct board_match_result *result)
{
    struct output errors = output_to(STDERR_FILENO);
    enum status status = STATUS_OK;
    struct error err;

    progress_wipe();
    if (result->repeats > 0)
        report("%" PRIu64 " of %" PRIu64 " games repeated an earlier one, so the interval is too "
               "narrow; vary the openings with board-new --random-plies",
               result->repeats, board_tally_games(&result->tally));
    if (!is_round_robin(run))
        board_summary_write_match(&errors, run->settings, &result->tally);
    else if (!board_summary_write_round_robin(&errors, run->settings, &run->results, &err))
        status = report_error(NULL, &err);
    return finish_output(&errors, status);
}

static enum status play_match(struct run *run)
{
    struct output unused = output_in_memory();
    struct board_match_result result;
    struct error err;

    run->match = board_match_start(run->settings, &err);
    if (run->match == NULL)
        return report_error(NULL, &err);

    enum status status = files_each(NULL, &unused, read_openings, run);
    if (status == STATUS_OK && !run->has_opening && !latch_is_set(&run->stop))
        report("standard input holds no opening, so no game was played; pipe in board-new GAME");
    if (!board_match_finish(run->match, &result, &err))
        status = report_error(NULL, &err);
    if (board_tally_games(&result.tally) > 0 && output_ok(&run->out) && run->status == STATUS_OK)
        status = status_worst(status, report_result(run, &result));
    return status_worst(status, run->status);
}

static void fit_jobs_to_open_files(struct board_match_settings *settings)
{
    const unsigned possible = board_match_jobs_possible(settings);

    if (possible >= settings->jobs)
        return;
    report("too few open files for %u jobs, so -j is lowered to %u; see ulimit -n", settings->jobs,
           possible);
    settings->jobs = possible;
}

enum status board_matching_run(struct board_match_settings settings,
                               const struct board_reader_settings *reading,
                               const struct board_format *format)
{
    struct run run = {.settings = &settings,
                      .reading = reading,
                      .format = format,
                      .out = output_to(STDOUT_FILENO)};
    struct error err;

    if (!latch_open(&run.stop, &err))
        return report_error(NULL, &err);
    settings.stop = &run.stop;
    settings.finished = write_game;
    settings.context = &run;
    fit_jobs_to_open_files(&settings);
    board_results_init(&run.results);
    progress_begin(&run.progress);

    interrupt_catch(&run.stop);
    const enum status status = play_match(&run);
    interrupt_release();
    latch_close(&run.stop);
    board_results_free(&run.results);
    return finish_output(&run.out, status);
}
