#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <sys/types.h>

#include "base/input.h"
#include "base/output.h"
#include "base/supervisor.h"

/* Another program, spoken to in lines. Neither it nor anything that it starts outlives
 * process_stop(), or our own death. Separate threads may use separate processes.
 * A zeroed struct is a process that is not running. */
struct process {
    struct output request; /* Write here; process_read_line() sends it. */
    size_t reply_limit;    /* The most bytes that may follow one request. */
    bool cr_ends_lines;    /* Even with no LF after it. Set this after process_start(). */

    pid_t supervisor;
    int control, to_child;
    int child_input; /* Held open, so that writing to a dead child raises no SIGPIPE. */
    struct input replies;
    size_t sent, received;
    bool last_request, quick;
};

/* When to give up a wait. */
struct patience {
    int64_t deadline_ns; /* By clock_now_ns(); 0 for never. */
    int wake_fd;         /* Give up when this can be read; -1 for none. */
};

enum process_event {
    PROCESS_LINE,
    PROCESS_ENDED,   /* Its output did, at least. */
    PROCESS_LATE,    /* The wait may be taken up again after this, */
    PROCESS_WOKEN,   /* and after this. */
    PROCESS_FLOODED, /* It wrote more than `reply_limit`. */
    PROCESS_FAILED,  /* Our fault, not its; see the error. */
};

/* Raises our limit on open files, as far as it may go, to suit this many processes at once.
 * Returns how many of them it suits. */
unsigned process_allow(unsigned count);

/* Whether the system refuses, or is close to refusing, to start more processes. */
bool process_slots_are_short(void);

/* Looks argv[0] up in PATH; if that fails, its output just ends, and the ending says why.
 * Its standard error is `errors_fd`. */
bool process_start(struct process *process, char *const *argv, int errors_fd, size_t reply_limit,
                   struct error *err);

static inline bool process_running(const struct process *process)
{
    return process->supervisor > 0;
}

/* Its input ends once `request` has been sent. */
void process_end_input(struct process *process);

/* The next line, without its LF or CR LF. It lasts until the next call. */
enum process_event process_read_line(struct process *process, struct patience patience,
                                     struct span *line, struct error *err);

/* Sends what it can of `request`, ends its input, gives it `grace_ns` to leave, and kills what is
 * left. Does nothing, and gives a zeroed ending, if it is not running. */
struct ending process_stop(struct process *process, int64_t grace_ns);

bool ending_is_success(const struct ending *ending);

/* "exited with status 3", "was killed by signal 11" or "closed its output". */
void ending_describe(const struct ending *ending, struct error *err);

/* A pipe that commands do not inherit, and whose ends are not standard input, output or error. */
bool pipe_open(int ends[2], struct error *err);

#endif
