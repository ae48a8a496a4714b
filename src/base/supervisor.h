#ifndef BASE_SUPERVISOR_H
#define BASE_SUPERVISOR_H

#include <stdbool.h>
#include <stdint.h>

/* The other half of process.h: a forked process that stands between us and a command.
 *
 * It starts the command, and when that ends, or when we ask, or when we die in whatever way, it
 * kills all that the command started. On Linux it adopts their orphans, so none escapes by leaving
 * the process group, and the processor time of each is counted. */

struct supervisor_files {
    int input, output, errors; /* The command's standard three. */
    int control;               /* A socket. In: an int64_t of grace, in ns. Out: the ending. */
};

struct ending {
    int start_failure; /* An errno value if the command could not be run. */
    bool by_itself;    /* If so, `status` is from waitpid(). */
    int status;
    int64_t cpu_ns; /* User and system time of the command and all its descendants. */
};

/* Call in the child of a fork(), with every signal blocked. */
_Noreturn void supervisor_run(char *const *argv, struct supervisor_files files);

#endif
