#include "board/protocols/picker.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "board/formats/record_line.h"

enum { ANSWER_BYTES_MAX = 1 << 20 };

#define GRACE_NS NS_PER_SECOND

void board_picker_init(struct board_picker *picker, struct board_picker_settings settings)
{
    *picker = (struct board_picker){.settings = settings};
    board_answer_init(&picker->answer);
}

static struct ending stop(struct board_picker *picker, int64_t grace_ns)
{
    const struct ending ending = process_stop(&picker->process, grace_ns);

    picker->cpu_ns += ending.cpu_ns;
    return ending;
}

void board_picker_cancel(struct board_picker *picker)
{
    stop(picker, 0);
}

void board_picker_close(struct board_picker *picker)
{
    stop(picker, GRACE_NS);
    board_answer_free(&picker->answer);
}

static bool start_program(struct board_picker *picker, char *const *argv, struct error *err)
{
    return process_start(&picker->process, argv, picker->settings.errors_fd, ANSWER_BYTES_MAX, err);
}

static bool start_shell(struct board_picker *picker, struct error *err)
{
    char shell[] = "/bin/sh", flag[] = "-c";
    char *const argv[] = {shell, flag, strdup(picker->settings.command), NULL};

    if (argv[2] == NULL)
        return error_no_memory(err);
    const bool started = start_program(picker, argv, err);
    free(argv[2]);
    return started;
}

bool board_picker_ask(struct board_picker *picker, const struct board_record *record,
                      struct error *err)
{
    const struct board_picker_settings *settings = &picker->settings;
    int64_t allowed_ns = settings->timeout_ns;

    if (!process_running(&picker->process)) {
        if (settings->argv != NULL ? !start_program(picker, settings->argv, err)
                                   : !start_shell(picker, err))
            return false;
        allowed_ns += settings->startup_ns;
    }
    picker->asked = record->position;
    picker->deadline_ns =
        settings->timeout_ns > 0 ? clock_now_ns() + MIN(allowed_ns, INT64_MAX / 2) : 0;
    board_answer_reset(&picker->answer);
    board_record_write(&picker->process.request, record);
    if (settings->trace != NULL) {
        struct span line, rest;

        span_split(output_text(&picker->process.request), '\n', &line, &rest);
        settings->trace(true, line);
    }
    if (!settings->keep)
        process_end_input(&picker->process);
    return true;
}

static enum board_pick give_up(struct board_picker *picker, enum board_pick verdict)
{
    board_picker_cancel(picker);
    return verdict;
}

static enum board_pick give_answer(const struct board_picker *picker, int *move)
{
    *move = picker->answer.move;
    return *move == MOVE_NONE ? PICK_RESIGNED : PICK_MOVED;
}

/* A shell that cannot fork says so only on its standard error. It then exits with 2 (dash, ash), or
 * 126 or 254 (bash), which a picker may do too, so we try for ourselves. */
static bool shell_could_not_fork(const struct ending *ending)
{
    const int code = WIFEXITED(ending->status) ? WEXITSTATUS(ending->status) : 0;

    return (code == 2 || code == 126 || code == 254) && process_slots_are_short();
}

static void explain_start_failure(const struct board_picker *picker, int code, struct error *err)
{
    char *const *argv = picker->settings.argv;

    error_prefix(err, "'%.60s' ", argv != NULL ? argv[0] : "/bin/sh");
    if (argv != NULL && code == ENOENT && strchr(argv[0], ' ') != NULL)
        error_append(err, "; it is run without a shell, so leave out the quotes or use sh -c");
}

static enum board_pick judge_ending(struct board_picker *picker, int *move, struct error *err)
{
    const struct ending ending = stop(picker, GRACE_NS);
    const bool crashed = ending.by_itself && !ending_is_success(&ending);

    if (picker->answer.complete && !crashed)
        return give_answer(picker, move);
    ending_describe(&ending, err);
    if (ending.start_failure != 0) {
        explain_start_failure(picker, ending.start_failure, err);
        return PICK_FAILED;
    }
    if (shell_could_not_fork(&ending)) {
        error_format_system(err, "cannot start a process", EAGAIN);
        return PICK_FAILED;
    }
    if (!picker->answer.complete)
        error_prefix(err, "gave no move and ");
    return PICK_FORFEIT;
}

static enum board_pick judge_lateness(struct board_picker *picker, struct error *err)
{
    if (picker->deadline_ns == 0 || clock_now_ns() < picker->deadline_ns)
        return PICK_PENDING;
    error_format(err, 0, "%s within the time limit",
                 picker->answer.complete ? "moved but did not end" : "gave no move");
    return give_up(picker, PICK_FORFEIT);
}

/* A kept picker is done once it has answered, unless more lines came along with the answer. */
static bool has_finished(const struct board_picker *picker)
{
    return picker->settings.keep && picker->answer.complete &&
           !span_has(input_buffered(&picker->process.replies), '\n');
}

enum board_pick board_picker_await(struct board_picker *picker, struct patience patience, int *move,
                                   struct error *err)
{
    struct span line;

    if (picker->deadline_ns > 0 &&
        (patience.deadline_ns == 0 || picker->deadline_ns < patience.deadline_ns))
        patience.deadline_ns = picker->deadline_ns;

    while (!has_finished(picker)) {
        switch (process_read_line(&picker->process, patience, &line, err)) {
        case PROCESS_LINE:
            if (picker->settings.trace != NULL)
                picker->settings.trace(false, line);
            if (!board_answer_add_line(&picker->answer, &picker->asked, line, err))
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

enum board_pick board_picker_consult(struct board_picker *picker, const struct board_record *record,
                                     int wake_fd, int *move, struct error *err)
{
    if (!board_picker_ask(picker, record, err))
        return PICK_FAILED;

    const enum board_pick pick =
        board_picker_await(picker, (struct patience){.wake_fd = wake_fd}, move, err);
    return pick == PICK_PENDING ? give_up(picker, pick) : pick;
}
