#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "base/input.h"
#include "cli/report.h"

/* Calls `process` on each of the NULL-ended `paths`, or on standard input if there are none.
 * Reports files that cannot be opened or read and goes on; stops once `out` has failed.
 * `out` is flushed before any wait for input. Returns the worst status. */
enum status files_each(char *const *paths, struct output *out,
                       enum status (*process)(struct input *in, void *context), void *context);

/* The same for one path. */
enum status files_one(const char *path, struct output *out,
                      enum status (*process)(struct input *in, void *context), void *context);

#endif
