/* linerepeat. */
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/files.h"
#include "words/cli/programs.h"

/* Runs the timers until `in`, which may be NULL, has something to read or none is left. */
static void run_timers(struct word_repeater *repeater, const struct input *in)
{
    struct pollfd input = {.fd = in != NULL ? in->fd : -1, .events = POLLIN};
    int64_t due_ns;

    do {
        due_ns = word_repeater_catch_up(repeater, clock_now_ns());
        output_flush(repeater->out);
    } while (due_ns != REPEATER_IDLE && output_ok(repeater->out) &&
             poll(&input, 1, clock_ms_until(due_ns)) <= 0);
}

struct reader {
    struct word_repeater *repeater;
    struct input *in;
};

static void wait_for_input(void *context)
{
    const struct reader *reader = context;

    run_timers(reader->repeater, reader->in);
    if (!output_ok(reader->repeater->out))
        input_abandon(reader->in);
}

static enum status repeat_lines(struct input *in, void *context)
{
    struct reader reader = {context, in};
    struct span line;
    bool ok = true;

    in->before_wait = wait_for_input;
    in->wait_context = &reader;
    while (ok && output_ok(reader.repeater->out) && input_line(in, &line))
        ok = word_repeater_add(reader.repeater, line, clock_now_ns());
    in->wait_context = NULL;
    if (!ok)
        report_at(in->name, in->line, "out of memory");
    return ok ? STATUS_OK : STATUS_ERROR;
}

enum status word_run_linerepeat(char **files, struct word_repeater repeater, bool stops_at_eof)
{
    struct output out = output_to(STDOUT_FILENO);

    repeater.out = &out;

    const enum status status = files_each(files, &out, repeat_lines, &repeater);
    if (stops_at_eof) {
        word_repeater_catch_up(&repeater, clock_now_ns());
        word_repeater_interrupt(&repeater);
    } else {
        run_timers(&repeater, NULL);
    }
    word_repeater_free(&repeater);
    return finish_output(&out, status);
}
