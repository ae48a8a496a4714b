#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/files.h"
#include "cli/options.h"
#include "words/repeat/repeater.h"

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

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct word_repeater repeater = {.times = 10, .interval_ns = 3 * NS_PER_SECOND, .out = &out};
    bool stop_at_eof = false;
    const struct option options[] = {
        {'n', "number", "N", "print each line N times (default 10)",
         store_uint64(&repeater.times, 1, UINT64_MAX)},
        {'i', "interval", "TIME", "wait this long between them (default 3s)",
         store_time(&repeater.interval_ns, 0)},
        {0, "stop-at-eof", NULL, "at the end of input, interrupt the unfinished lines",
         store_flag(&stop_at_eof)},
        {0},
    };
    const struct usage usage = {
        .name = "linerepeat",
        .operands = "[FILE...]",
        .summary = "Print each line at once, and again on a timer of its own, while still reading.",
        .examples = "echo hi | linerepeat -n 3 -i 250ms\nlinerepeat --stop-at-eof\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);
    const enum status status = files_each(files, &out, repeat_lines, &repeater);

    if (stop_at_eof) {
        word_repeater_catch_up(&repeater, clock_now_ns());
        word_repeater_interrupt(&repeater);
    } else {
        run_timers(&repeater, NULL);
    }
    word_repeater_free(&repeater);
    return (int)finish_output(&out, status);
}
