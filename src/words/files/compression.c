#include "words/files/compression.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/process.h"

enum { LONGEST_SIGNATURE = 10 };

static const struct word_compression compressions[] = {
    {"bzip2", ".bz2", "BZh?1AY&SY"},
    {"gzip", ".gz", "\x1F\x8B\x08"},
    {"xz", ".xz", "\3757zXZ"},
    {"zstd", ".zst", "\x28\xB5\x2F\xFD"},
};

const struct word_compression *word_compression_of_name(const char *path)
{
    const char *extension = strrchr(path, '.');

    for (size_t i = 0; extension != NULL && i < COUNT(compressions); i++)
        if (strcmp(extension, compressions[i].extension) == 0)
            return &compressions[i];
    return NULL;
}

const struct word_compression *word_compression_of_text(struct span text)
{
    for (size_t i = 0; i < COUNT(compressions); i++) {
        const char *signature = compressions[i].signature;

        for (size_t at = 0;
             at < text.len && (signature[at] == '?' || signature[at] == text.text[at]);)
            if (signature[++at] == '\0')
                return &compressions[i];
    }
    return NULL;
}

static ssize_t peek_pipe(int fd, char *bytes, size_t len)
{
    ssize_t got = -1;
#ifdef __linux__
    struct error ignored;
    int copy[2];

    if (!pipe_open(copy, &ignored))
        return -1;
    if (tee(fd, copy[1], len, 0) > 0)
        got = read(copy[0], bytes, len);
    close(copy[0]);
    close(copy[1]);
#endif
    return got;
}

const struct word_compression *word_compression_of_file(int fd)
{
    char head[LONGEST_SIGNATURE];
    const off_t at = lseek(fd, 0, SEEK_CUR);
    const ssize_t got =
        at >= 0 ? pread(fd, head, sizeof head, at) : peek_pipe(fd, head, sizeof head);

    return got > 0 ? word_compression_of_text((struct span){head, (size_t)got}) : NULL;
}

bool word_compression_start(const struct word_compression *compression, int fd,
                            struct word_command *command, struct error *err)
{
    return word_command_start(command, (char *[]){compression->program, "-dc", NULL}, environ, fd,
                              err);
}
