#include "board/cli/asking.h"

#include <unistd.h>

#include "base/clock.h"
#include "board/formats/move.h"

/* Some Gomocup engines drop what they are sent just after their move. */
#define GOMOCUP_PAUSE_NS (50 * NS_PER_MS)

struct run {
    const struct board_asking *asking;
    struct board_remote remote;
};

static enum status ask(struct job *job, void *context)
{
    struct run *run = context;
    struct board_move_list choices;
    struct analysis answer;

    analysis_clear(&answer);
    if (!board_record_choices(job->record, &choices, &job->err))
        return STATUS_ERROR;
    if (choices.count > 0 && !board_remote_ask(&run->remote, job->record, &answer, &job->err)) {
        job->is_last = run->remote.broken;
        return STATUS_ERROR;
    }
    if (answer.best != MOVE_NONE && !board_move_list_has(&choices, answer.best)) {
        error_format(&job->err, 0, "the engine cannot be told of choices=, and plays %s",
                     board_move_name(&job->record->position, answer.best).text);
        return STATUS_ERROR;
    }
    board_write_answer(job, &answer, run->asking->print, run->asking->format);
    return STATUS_OK;
}

static void warn_of_limits(const struct board_remote_settings *settings)
{
    const struct abilities can = board_remote_abilities(settings->protocol);
    const struct {
        const char *option;
        bool lost;
    } limits[] = {
        {"--depth", settings->limits.depth > 0 && !can.depth},
        {"--time", settings->limits.time_ns > 0 && !can.time},
        {"--nodes", settings->limits.nodes > 0 && !can.nodes},
        {"--hash", settings->hash_bytes > 0 && !can.hash},
    };

    for (size_t i = 0; i < COUNT(limits); i++)
        if (limits[i].lost)
            report("%s has no way to pass on %s; use the engine's own options, or --send",
                   board_protocol_names[settings->protocol], limits[i].option);
    if (settings->protocol == PROTOCOL_GTP && settings->limits.time_ns % NS_PER_SECOND != 0)
        report("gtp counts in whole seconds, so --time is rounded");
}

enum status board_asking_run_engine(const struct board_asking *asking)
{
    struct run run = {.asking = asking, .remote.settings = asking->settings};
    struct board_remote_settings *settings = &run.remote.settings;
    const struct board_record_filter filter = {
        .process = ask, .context = &run, .reading = asking->reading, .slow = true};

    settings->timeout_ns = MAX(settings->timeout_ns, 0);
    if (settings->pause_ns < 0)
        settings->pause_ns = settings->protocol == PROTOCOL_GOMOCUP ? GOMOCUP_PAUSE_NS : 0;
    warn_of_limits(settings);

    const enum status status = board_records_filter(NULL, &filter);
    board_remote_close(&run.remote);
    return status;
}

enum status board_asking_run_picker(const struct board_asking *asking)
{
    const struct board_remote_settings *given = &asking->settings;
    const struct board_voting voting = {
        .pickers = {.argv = given->argv,
                    .keep = asking->keep,
                    .timeout_ns =
                        given->timeout_ns >= 0 ? given->timeout_ns : PICKER_USUAL_TIMEOUT_NS,
                    .errors_fd = STDERR_FILENO,
                    .trace = given->trace},
        .print = asking->print,
        .format = asking->format,
        .reading = asking->reading,
    };

    if (given->limits.depth > 0 || given->limits.time_ns > 0 || given->limits.nodes > 0 ||
        given->hash_bytes > 0 || given->setup_count > 0 || given->pause_ns >= 0)
        report("a picker is sent only the position, so the limits, --send and --pause are "
               "ignored; use its own options, or --timeout");
    return board_voting_run(&voting);
}
