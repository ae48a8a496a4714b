/* A program whose output is read as a file: git, or a decompressor. No shell is involved. */
#ifndef WORDS_FILES_COMMAND_H
#define WORDS_FILES_COMMAND_H

#include <sys/types.h>

#include "base/error.h"

struct word_command {
    const char *name;
    pid_t pid;
    int output; /* for the caller to read */
    int errors;
};

/* Looks argv[0] up in PATH. `input` becomes its standard input, and stays the caller's.
 * On failure there is nothing to finish. */
bool word_command_start(struct word_command *command, char *const *argv, char *const *environment,
                        int input, struct error *err);

/* For when its output has ended. Returns whether it succeeded. Either way, `said` gets the first
 * line of its standard error, which after a success may be empty. */
bool word_command_finish(struct word_command *command, struct error *said);

void word_command_abandon(struct word_command *command);

#endif
