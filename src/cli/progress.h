#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"

/* One line on standard error, shown only on a terminal and only after the first second.
 * Any thread may call these. */
struct progress {
    int64_t start_ns;
    _Atomic int64_t next_ns;
    bool enabled;
};

void progress_begin(struct progress *progress);

/* True a few times a second, for one caller, who should then show something. */
bool progress_due(struct progress *progress);

void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);

/* "what: 42%, 1m05s left", for `done` between 0 and 1. */
void progress_show_fraction(const struct progress *progress, const char *what, double done);

void progress_wipe(void); /* Call before writing results. */

#endif
