#ifndef PROTOCOL_PICKER_H
#define PROTOCOL_PICKER_H

#include "base/process.h"
#include "notation/record.h"
#include "protocol/answer.h"

/* A shell command that is sent a position as a line, and answers with a move or the next record.
 * Nothing that it starts outlives picker_close(), or our own death by any signal. */

struct picker_settings {
    const char *command; /* For sh -c; borrowed. */
    bool keep;           /* One process answers every position. Else each gets its own. */
    int64_t timeout_ns;  /* For each move; 0 is no limit. */
    int64_t startup_ns;  /* Added for the first move of each process. */
    int errors_fd;       /* Its standard error: STDERR_FILENO, or a file of the caller's. */
};

struct picker {
    struct picker_settings settings;
    int64_t cpu_ns; /* Of its processes that have ended, and all that they started. */

    struct process process;
    struct position asked;
    struct answer answer;
    int64_t deadline_ns;
};

enum pick {
    PICK_MOVED,    /* With a legal move. */
    PICK_RESIGNED, /* It gave up the game. */
    PICK_FORFEIT,  /* An illegal move, nonsense, a crash or a hang; the error says which. */
    PICK_PENDING,  /* The caller's patience ran out: wait again, or cancel. */
    PICK_FAILED,   /* Our fault, such as lack of memory. */
};

void picker_init(struct picker *picker, struct picker_settings settings); /* Starts nothing. */

/* Puts the question, without waiting; the record is unfinished, and is not kept. Starts the
 * command if need be, so a kept picker starts afresh after a forfeit or picker_cancel(). */
bool picker_ask(struct picker *picker, const struct record *record, struct error *err);

/* Waits for the answer. An event loop passes its keyboard as `wake_fd`, or a near deadline. */
enum pick picker_await(struct picker *picker, struct patience patience, int *move,
                       struct error *err);

void picker_cancel(struct picker *picker); /* Kills it at once, if it is running. */
void picker_close(struct picker *picker);  /* Gives a kept one a moment to leave. */

#endif
