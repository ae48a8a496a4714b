#include "cli/files.h"

static void flush(void *out)
{
    output_flush(out);
}

enum status files_one(const char *path, struct output *out,
                      enum status (*process)(struct input *in, void *context), void *context)
{
    struct input in;
    struct error err;

    if (!input_open(&in, path, &err))
        return report_error(path, &err);
    in.before_wait = flush;
    in.wait_context = out;

    const enum status status = process(&in, context);
    return input_close(&in, &err) ? status : report_error(path, &err);
}

enum status files_each(char *const *paths, struct output *out,
                       enum status (*process)(struct input *in, void *context), void *context)
{
    enum status status = STATUS_OK;

    if (paths == NULL || paths[0] == NULL)
        return output_ok(out) ? files_one("-", out, process, context) : STATUS_OK;
    for (; *paths != NULL && output_ok(out); paths++)
        status = status_worst(status, files_one(*paths, out, process, context));
    return status;
}
