/* Prints what the word library tells its observer. */
#ifndef WORDS_CLI_MESSAGES_H
#define WORDS_CLI_MESSAGES_H

#include "cli/progress.h"
#include "cli/report.h"
#include "words/observer.h"

struct word_messages {
    struct progress progress;
    _Atomic uint64_t bytes_read;
    atomic_bool had_fault;
};

/* `messages` may not move afterwards. */
struct word_observer word_messages_start(struct word_messages *messages, bool reads_stdin);

/* Closes `out`. Returns `status`, or worse if a fault was reported. */
enum status word_messages_end(const struct word_messages *messages, struct output *out,
                              enum status status);

#endif
