#include "words/files/long_path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

/* Closes `directory` after the call that gave `result`, and keeps the errno of that call. */
static int leave(int directory, int result)
{
    const int code = errno;

    if (directory != AT_FDCWD)
        close(directory);
    errno = code;
    return result;
}

/* Opens a directory from which the rest of `*path` is short enough for the system. */
static int descend(const char **path)
{
    int directory = AT_FDCWD;

    while (directory != -1 && strnlen(*path, PATH_MAX) == PATH_MAX) {
        const char *slash = memrchr(*path, '/', PATH_MAX - 1);
        char piece[PATH_MAX] = "";

        if (slash == NULL)
            break;
        memcpy(piece, *path, (size_t)(slash - *path) + 1);
        directory = leave(directory, openat(directory, piece, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        *path = slash + strspn(slash, "/");
        if (**path == '\0')
            *path = ".";
    }
    return directory;
}

int word_long_path_open(const char *path, int flags)
{
    const int directory = descend(&path);

    return directory == -1 ? -1 : leave(directory, openat(directory, path, flags | O_CLOEXEC));
}

int word_long_path_stat(const char *path, struct stat *status, int flags)
{
    const int directory = descend(&path);

    return directory == -1 ? -1 : leave(directory, fstatat(directory, path, status, flags));
}
