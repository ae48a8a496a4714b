#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/report.h"

void progress_begin(struct progress *progress)
{
    progress->start_ns = clock_now_ns();
    progress->next_ns = progress->start_ns + NS_PER_SECOND;
    progress->enabled = isatty(STDERR_FILENO);
}

bool progress_due(struct progress *progress)
{
    if (!progress->enabled)
        return false;

    const int64_t now_ns = clock_now_ns();
    int64_t next_ns = progress->next_ns;
    return now_ns >= next_ns &&
           atomic_compare_exchange_strong(&progress->next_ns, &next_ns, now_ns + 250 * NS_PER_MS);
}

void progress_show(const char *format, ...)
{
    char text[160];
    va_list args;

    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    report_status(text);
}

void progress_show_fraction(const struct progress *progress, const char *what, double done)
{
    if (done <= 0 || done > 1) {
        progress_show("%s", what);
        return;
    }
    const double spent_s = (double)(clock_now_ns() - progress->start_ns) / 1e9;
    const long long left_s = (long long)MIN(spent_s * (1 - done) / done + 0.5, 1e15);
    const int percent = (int)(100 * done);

    if (left_s >= 3600)
        progress_show("%s: %d%%, %lldh%02lldm left", what, percent, left_s / 3600,
                      left_s / 60 % 60);
    else
        progress_show("%s: %d%%, %lldm%02llds left", what, percent, left_s / 60, left_s % 60);
}

void progress_wipe(void)
{
    report_status("");
}
