/* The compressed formats that -z reads, each through its own program. */
#ifndef WORDS_FILES_COMPRESSION_H
#define WORDS_FILES_COMPRESSION_H

#include "base/span.h"
#include "words/files/command.h"

struct word_compression {
    char *program;
    const char *extension;
    const char *signature; /* the first bytes of its files; ? stands for any */
};

/* Each of these gives NULL for what is not compressed. */
const struct word_compression *word_compression_of_name(const char *path);
const struct word_compression *word_compression_of_text(struct span text);
const struct word_compression *word_compression_of_file(int fd); /* Consumes no input. */

/* Starts to decompress `fd`, which stays the caller's. */
bool word_compression_start(const struct word_compression *compression, int fd,
                            struct word_command *command, struct error *err);

#endif
