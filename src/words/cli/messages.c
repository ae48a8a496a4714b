#include "words/cli/messages.h"

#include <unistd.h>

static void on_fault(void *context, const char *file, const struct error *err)
{
    struct word_messages *messages = context;

    report_error(file, err);
    messages->had_fault = true;
}

static void on_warning(void *context, const char *file, const struct error *err)
{
    (void)context;
    report_at(file, err->line, "warning: %s", err->text);
}

static void on_progress(void *context, size_t more_bytes)
{
    struct word_messages *messages = context;

    if (!messages->progress.enabled)
        return;
    messages->bytes_read += more_bytes;
    if (progress_due(&messages->progress))
        progress_show("%.1f MB read", (double)messages->bytes_read / 1e6);
}

struct word_observer word_messages_start(struct word_messages *messages, bool reads_stdin)
{
    *messages = (struct word_messages){0};
    progress_begin(&messages->progress);
    if (reads_stdin && isatty(STDIN_FILENO)) /* It would wipe what is being typed. */
        messages->progress.enabled = false;
    return (struct word_observer){on_fault, on_warning, on_progress, messages};
}

enum status word_messages_end(const struct word_messages *messages, struct output *out,
                              enum status status)
{
    return finish_output(out, messages->had_fault ? STATUS_ERROR : status);
}
