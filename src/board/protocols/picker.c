#include "board/protocols/picker.h"

#include <stdlib.h>

#include "base/clock.h"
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

static bool start(struct board_picker *picker, struct error *err)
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

bool board_picker_ask(struct board_picker *picker, const struct board_record *record,
                      struct error *err)
{
    const struct board_picker_settings *settings = &picker->settings;
    int64_t allowed_ns = settings->timeout_ns;

    if (!process_running(&picker->process)) {
        if (!start(picker, err))
            return false;
        allowed_ns += settings->startup_ns;
    }
    picker->asked = record->position;
    picker->deadline_ns =
        settings->timeout_ns > 0 ? clock_now_ns() + MIN(allowed_ns, INT64_MAX / 2) : 0;
    board_answer_reset(&picker->answer);
    board_record_write(&picker->process.request, record, LAYOUT_LINE);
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

static enum board_pick judge_ending(struct board_picker *picker, int *move, struct error *err)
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
