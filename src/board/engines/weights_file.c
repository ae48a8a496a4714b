#include "board/engines/weights_file.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "base/input.h"
#include "base/memory.h"
#include "base/share.h"
#include "base/util.h"

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

enum { FILE_BYTES_MAX = 256 << 20 };

/* A file that has been read, or has failed to be. */
struct file {
    struct file *next;
    const struct board_weights_kind *shipped_for; /* NULL for a file that was named. */
    const void *bytes;                            /* NULL after a failure. */
    size_t size;
    struct error failure;
    const struct board_weights_kind *prepared_for;
    const void *prepared;
    char path[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct file *files;

/* Takes one byte more than the header states, if there is one, so that the check sees it. */
static bool copy_bytes(struct file *file, struct input *in)
{
    uint64_t stated = 0;

    in->encoding = INPUT_BYTES;
    if (input_need(in, WEIGHTS_HEADER_BYTES))
        stated = board_weights_stated_bytes(input_buffered(in).text);

    const size_t room = stated > 0 && stated <= FILE_BYTES_MAX ? stated + 1 : WEIGHTS_HEADER_BYTES;
    char *bytes = pages_alloc_huge(room);
    if (bytes == NULL)
        return error_no_memory(&file->failure);
    for (size_t got = 1; got > 0 && file->size < room; file->size += got)
        got = input_read(in, bytes + file->size, room - file->size);
    file->bytes = bytes;
    return true;
}

static bool map_bytes(struct file *file, const struct input *in)
{
    file->size = (size_t)MIN(input_size_hint(in), FILE_BYTES_MAX);

    const void *bytes = mmap(NULL, file->size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, in->fd, 0);
    if (bytes == MAP_FAILED)
        return error_system(&file->failure, NULL, errno);
    file->bytes = bytes;
    return true;
}

static void read_file(struct file *file)
{
    struct input in;

    if (!input_open(&in, file->path, &file->failure))
        return;

    const bool maps = file->shipped_for != NULL && input_size_hint(&in) > 0;
    const bool loaded = maps ? map_bytes(file, &in) : copy_bytes(file, &in);
    if (!input_close(&in, &file->failure) || !loaded)
        file->bytes = NULL;
}

static struct file *add_file(const struct board_weights_kind *kind, const char *path,
                             struct error *err)
{
    char name[64], shipped[PATH_MAX];

    snprintf(name, sizeof name, "%s.weights", kind->game);
    if (path == NULL && !share_path(name, shipped, err))
        return NULL;

    const char *full = path != NULL ? path : shipped;
    const size_t size = strlen(full) + 1;
    struct file *file = calloc(1, sizeof *file + size);
    if (file == NULL) {
        (void)error_no_memory(err);
        return NULL;
    }
    memcpy(file->path, full, size);
    file->shipped_for = path == NULL ? kind : NULL;
    read_file(file);
    file->next = files;
    files = file;
    return file;
}

static struct file *find_file(const struct board_weights_kind *kind, const char *path,
                              struct error *err)
{
    for (struct file *file = files; file != NULL; file = file->next)
        if (path == NULL ? file->shipped_for == kind
                         : file->shipped_for == NULL && strcmp(file->path, path) == 0)
            return file;
    return add_file(kind, path, err);
}

static const void *prepare(struct file *file, const struct board_weights_kind *kind,
                           struct error *err)
{
    struct board_weights weights;

    if (file->bytes == NULL) {
        *err = file->failure;
    } else if (file->prepared_for != kind &&
               board_weights_parse(&weights, file->bytes, file->size, kind->game, err)) {
        file->prepared = kind->prepare(&weights, err);
        file->prepared_for = file->prepared != NULL ? kind : NULL;
    }
    if (file->prepared_for == kind)
        return file->prepared;
    error_prefix(err, "%s: ", file->path);
    return NULL;
}

const void *board_weights_load(const struct board_weights_kind *kind, const char *path,
                               struct error *err)
{
    pthread_mutex_lock(&lock);

    struct file *file = find_file(kind, path, err);
    const void *prepared = file != NULL ? prepare(file, kind, err) : NULL;
    pthread_mutex_unlock(&lock);
    return prepared;
}
