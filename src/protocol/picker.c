#include "protocol/picker.h"

#include <stdlib.h>

#include "base/clock.h"
#include "notation/line.h"

enum { ANSWER_BYTES_MAX = 1 << 20 };

#define GRACE_NS NS_PER_SECOND

void picker_init(struct picker *picker, struct picker_settings settings)
{
    *picker = (struct picker){.settings = settings};
    answer_init(&picker->answer);
}

static struct ending stop(struct picker *picker, int64_t grace_ns)
{
    const struct ending ending = process_stop(&picker->process, grace_ns);

    picker->cpu_ns += ending.cpu_ns;
    return ending;
}

void picker_cancel(struct picker *picker)
{
    stop(picker, 0);
}

void picker_close(struct picker *picker)
{
    stop(picker, GRACE_NS);
    answer_free(&picker->answer);
}

static bool start(struct picker *picker, struct error *err)
{
    char shell[] = "/bin/sh", flag[] = "-c";
    char *const argv[] = {shell, flag, strdup(picker->settings.command), NULL};

    if (argv[2] == NULL)
        return error_no_memory(err);
    const bool started =
        process_start(&picker->process, argv, picker->settings.errors_fd, ANSWER_BYTES_MAX, err);
    free(argv[2]);
    return started;
}

bool picker_ask(struct picker *picker, const struct record *record, struct error *err)
{
    const struct picker_settings *settings = &picker->settings;
    int64_t allowed_ns = settings->timeout_ns;

    if (!process_running(&picker->process)) {
        if (!start(picker, err))
            return false;
        allowed_ns += settings->startup_ns;
    }
    picker->asked = record->position;
    picker->deadline_ns =
        settings->timeout_ns > 0 ? clock_now_ns() + MIN(allowed_ns, INT64_MAX / 2) : 0;
    answer_reset(&picker->answer);
    record_write(&picker->process.request, record, LAYOUT_LINE);
    if (!settings->keep)
        process_end_input(&picker->process);
    return true;
}

static enum pick give_up(struct picker *picker, enum pick verdict)
{
    picker_cancel(picker);
    return verdict;
}

static enum pick give_answer(const struct picker *picker, int *move)
{
    *move = picker->answer.move;
    return *move == MOVE_NONE ? PICK_RESIGNED : PICK_MOVED;
}

static enum pick judge_ending(struct picker *picker, int *move, struct error *err)
{
    const struct ending ending = stop(picker, GRACE_NS);
    const bool crashed = ending.by_itself && !ending_is_success(&ending);

    if (picker->answer.complete && !crashed)
        return give_answer(picker, move);
    ending_describe(&ending, err);
    if (ending.start_failure != 0) {
        error_prefix(err, "the shell ");
        return PICK_FAILED;
    }
    if (!picker->answer.complete)
        error_prefix(err, "gave no move and ");
    return PICK_FORFEIT;
}

static enum pick judge_lateness(struct picker *picker, struct error *err)
{
    if (picker->deadline_ns == 0 || clock_now_ns() < picker->deadline_ns)
        return PICK_PENDING;
    error_format(err, 0, "%s within the time limit",
                 picker->answer.complete ? "moved but did not end" : "gave no move");
    return give_up(picker, PICK_FORFEIT);
}

/* A kept picker is done once it has answered, unless more lines came along with the answer. */
static bool has_finished(const struct picker *picker)
{
    return picker->settings.keep && picker->answer.complete &&
           !span_has(input_buffered(&picker->process.replies), '\n');
}

enum pick picker_await(struct picker *picker, struct patience patience, int *move,
                       struct error *err)
{
    struct span line;

    if (picker->deadline_ns > 0 &&
        (patience.deadline_ns == 0 || picker->deadline_ns < patience.deadline_ns))
        patience.deadline_ns = picker->deadline_ns;

    while (!has_finished(picker)) {
        switch (process_read_line(&picker->process, patience, &line, err)) {
        case PROCESS_LINE:
            if (!answer_add_line(&picker->answer, &picker->asked, line, err))
                return give_up(picker,
                               output_ok(&picker->answer.rows) ? PICK_FORFEIT : PICK_FAILED);
            break;
        case PROCESS_ENDED:
            return judge_ending(picker, move, err);
        case PROCESS_LATE:
            return judge_lateness(picker, err);
        case PROCESS_WOKEN:
            return PICK_PENDING;
        case PROCESS_FLOODED:
            error_format(err, 0, "flooded its output");
            return give_up(picker, PICK_FORFEIT);
        case PROCESS_FAILED:
            return give_up(picker, PICK_FAILED);
        }
    }
    return give_answer(picker, move);
}
