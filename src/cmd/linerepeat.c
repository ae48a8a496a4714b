#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/files.h"
#include "cli/options.h"
#include "text/repeater.h"

/* Runs the timers until `in`, which may be NULL, has something to read or none is left. */
static void run_timers(struct repeater *repeater, const struct input *in)
{
    struct pollfd input = {.fd = in != NULL ? in->fd : -1, .events = POLLIN};
    int64_t due_ns;

    do {
        due_ns = repeater_catch_up(repeater, clock_now_ns());
        output_flush(repeater->out);
    } while (due_ns != REPEATER_IDLE && output_ok(repeater->out) &&
             poll(&input, 1, clock_ms_until(due_ns)) <= 0);
}

/* Whether input_line() would return without reading. `*seen` bytes are known to hold no line end.
 */
static bool has_line(const struct input *in, size_t *seen)
{
    const struct span text = input_buffered(in);

    for (; *seen < text.len; ++*seen) {
        const char byte = text.text[*seen];
        if (byte == '\r' || (byte == '\n' && !(*seen == 0 && in->after_cr)))
            return true;
    }
    return false;
}

static enum status repeat_lines(struct input *in, void *context)
{
    struct repeater *repeater = context;
    struct span line;

    while (output_ok(repeater->out)) {
        for (size_t seen = 0; !has_line(in, &seen);) {
            run_timers(repeater, in);
            if (!output_ok(repeater->out))
                return STATUS_OK;
            if (!input_fill(in))
                break;
        }
        if (!input_line(in, &line))
            break;
        if (!repeater_add(repeater, line, clock_now_ns())) {
            report_at(in->name, in->line, "out of memory");
            return STATUS_ERROR;
        }
    }
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct repeater repeater = {.times = 10, .interval_ns = 3 * NS_PER_SECOND, .out = &out};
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
        repeater_catch_up(&repeater, clock_now_ns());
        repeater_interrupt(&repeater);
    } else {
        run_timers(&repeater, NULL);
    }
    repeater_free(&repeater);
    return (int)finish_output(&out, status);
}
