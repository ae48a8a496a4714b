#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/error.h"
#include "base/output.h"

enum status { STATUS_OK, STATUS_NO_ANSWER, STATUS_ERROR };

static inline enum status status_worst(enum status a, enum status b)
{
    return a > b ? a : b;
}

/* Messages are "program: file:line: cause", one write each, from any thread, with no allocation.
 * Control characters are escaped. `file` may be NULL and `line` 0. */
void report(const char *format, ...) PRINTF_LIKE(1, 2);
void report_at(const char *file, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);
enum status report_error(const char *file, const struct error *err); /* Gives STATUS_ERROR. */

/* For a wrong command line: reports, points to --help, and exits with STATUS_ERROR. */
_Noreturn void report_misuse(const char *format, ...) PRINTF_LIKE(1, 2);

/* Closes the program's output. Returns `status`, or reports a failed write and returns
 * STATUS_ERROR. A closed pipe ends the program by SIGPIPE, even if that was being ignored. */
enum status finish_output(struct output *out, enum status status);

/* A line on standard error that the next one replaces, and that a message or report_status("")
 * wipes out. See cli/progress.h. */
void report_status(const char *text);

void report_set_program(const char *name); /* Done by options_parse(). */

#endif
