#include "cli/files.h"

static void flush(void *out)
{
    output_flush(out);
}

enum status files_each(char *const *paths, struct output *out,
                       enum status (*process)(struct input *in, void *context), void *context)
{
    static char *const standard_input[] = {"-", NULL};
    enum status status = STATUS_OK;

    if (paths == NULL || paths[0] == NULL)
        paths = standard_input;
    for (; *paths != NULL && output_ok(out); paths++) {
        struct input in;
        struct error err;

        if (!input_open(&in, *paths, &err)) {
            status = report_error(*paths, &err);
            continue;
        }
        in.before_wait = flush;
        in.wait_context = out;
        status = status_worst(status, process(&in, context));
        if (!input_close(&in, &err))
            status = report_error(*paths, &err);
    }
    return status;
}
