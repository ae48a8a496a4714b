#include "board/cli/matching.h"

#include <inttypes.h>
#include <unistd.h>

#include "board/match/summary.h"
#include "cli/files.h"
#include "cli/interrupt.h"
#include "cli/progress.h"

struct run {
    const struct board_reader_settings *reading;
    const struct board_format *format;
    struct board_match *match;
    struct latch stop;
    struct input *in;
    struct output out; /* It belongs to the match until that is finished. */
    struct progress progress;
};

static bool write_game(void *context, const struct finished_game *game)
{
    struct run *run = context;

    if (game->forfeit != NULL)
        report("game %" PRIu64 ": %c forfeits: %s", game->number, entrant_letter(game->forfeiter),
               game->forfeit);
    if (run->progress.enabled && isatty(run->out.fd))
        progress_wipe();
    board_record_write_as(&run->out, game->record, run->format);
    if (!output_flush(&run->out))
        return false;
    if (progress_due(&run->progress))
        progress_show("%" PRIu64 " games, %.1f%% for A", board_tally_games(game->tally),
                      100 * board_tally_score(game->tally));
    return true;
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
            wanted = board_match_add_opening(run->match, &opening);
        }
    }
    board_reader_close(&reader);
    board_record_free(&opening);
    return status;
}

static enum status report_result(const struct board_match_settings *settings,
                                 const struct board_match_result *result)
{
    struct output errors = output_to(STDERR_FILENO);

    progress_wipe();
    if (result->repeats > 0)
        report("%" PRIu64 " of %" PRIu64 " games repeated an earlier one, so the interval is too "
               "narrow; vary the openings with board-new --random-plies",
               result->repeats, board_tally_games(&result->tally));
    board_summary_write(&errors, settings, result);
    return finish_output(&errors, STATUS_OK);
}

static enum status play_match(struct run *run, const struct board_match_settings *settings)
{
    struct output unused = output_in_memory();
    struct board_match_result result;
    struct error err;

    run->match = board_match_start(settings, &err);
    if (run->match == NULL)
        return report_error(NULL, &err);

    enum status status = files_each(NULL, &unused, read_openings, run);
    if (!board_match_finish(run->match, &result, &err))
        status = report_error(NULL, &err);
    if (board_tally_games(&result.tally) > 0 && output_ok(&run->out))
        status = status_worst(status, report_result(settings, &result));
    return status;
}

enum status board_matching_run(struct board_match_settings settings,
                               const struct board_reader_settings *reading,
                               const struct board_format *format)
{
    struct run run = {.reading = reading, .format = format, .out = output_to(STDOUT_FILENO)};
    struct error err;

    if (!latch_open(&run.stop, &err))
        return report_error(NULL, &err);
    settings.stop = &run.stop;
    settings.finished = write_game;
    settings.context = &run;
    progress_begin(&run.progress);

    interrupt_catch(&run.stop);
    const enum status status = play_match(&run, &settings);
    interrupt_release();
    latch_close(&run.stop);
    return finish_output(&run.out, status);
}
