#include "base/clock.h"
#include "words/cli/programs.h"

int main(int argc, char **argv)
{
    struct word_repeater repeater = {.times = 10, .interval_ns = 3 * NS_PER_SECOND};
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

    return (int)word_run_linerepeat(files, repeater, stop_at_eof);
}
