#ifndef BOARD_PROTOCOLS_PICKER_H
#define BOARD_PROTOCOLS_PICKER_H

#include "base/clock.h"
#include "base/process.h"
#include "board/formats/record.h"
#include "board/protocols/answer.h"

/* A command that is sent a position as a line, and answers with a move or the next record.
 * Nothing that it starts outlives board_picker_close(), or our own death by any signal. */

#define PICKER_USUAL_TIMEOUT_NS (60 * NS_PER_SECOND)

struct board_picker_settings {
    const char *command; /* For sh -c; borrowed. */
    char *const *argv;   /* Unless NULL, this is run instead, without a shell; borrowed. */
    bool keep;           /* One process answers every position. Else each gets its own. */
    int64_t timeout_ns;  /* For each move; 0 is no limit. */
    int64_t startup_ns;  /* Added for the first move of each process. */
    int errors_fd;       /* Its standard error: STDERR_FILENO, or a file of the caller's. */
    void (*trace)(bool sent, struct span line); /* May be NULL. */
};

struct board_picker {
    struct board_picker_settings settings;
    int64_t cpu_ns; /* Of its processes that have ended, and all that they started. */

    struct process process;
    struct board_position asked;
    struct board_answer answer;
    int64_t deadline_ns;
};

enum board_pick {
    PICK_MOVED,    /* With a legal move. */
    PICK_RESIGNED, /* It gave up the game. */
    PICK_FORFEIT,  /* An illegal move, nonsense, a crash or a hang; the error says which. */
    PICK_PENDING,  /* The caller's patience ran out: wait again, or cancel. */
    PICK_FAILED,   /* Our fault, such as lack of memory, or `argv` cannot be run. */
};

void board_picker_init(struct board_picker *picker,
                       struct board_picker_settings settings); /* Starts nothing. */

/* Puts the question, without waiting; the record is unfinished, and is not kept. Starts the
 * command if need be, so a kept picker starts afresh after a forfeit or board_picker_cancel(). */
bool board_picker_ask(struct board_picker *picker, const struct board_record *record,
                      struct error *err);

/* Waits for the answer. An event loop passes its keyboard as `wake_fd`, or a near deadline. */
enum board_pick board_picker_await(struct board_picker *picker, struct patience patience, int *move,
                                   struct error *err);

/* Asks, and waits. If `wake_fd` can be read first, cancels and gives PICK_PENDING. */
enum board_pick board_picker_consult(struct board_picker *picker, const struct board_record *record,
                                     int wake_fd, int *move, struct error *err);

void board_picker_cancel(struct board_picker *picker); /* Kills it at once, if it is running. */
void board_picker_close(struct board_picker *picker);  /* Gives a kept one a moment to leave. */

#endif
