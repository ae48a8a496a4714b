#include "base/share.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/output.h"

static bool find_program(char path[static PATH_MAX])
{
#ifdef __APPLE__
    char link[PATH_MAX];
    uint32_t size = sizeof link;
    return _NSGetExecutablePath(link, &size) == 0 && realpath(link, path) != NULL;
#else
    const ssize_t len = readlink("/proc/self/exe", path, PATH_MAX - 1);
    path[len > 0 ? len : 0] = '\0';
    return len > 0;
#endif
}

static bool cut_last_name(char *path)
{
    char *slash = strrchr(path, '/');

    if (slash != NULL)
        *slash = '\0';
    return slash != NULL;
}

bool share_path(const char *name, char path[static PATH_MAX], struct error *err)
{
    const char *directory = getenv("TESUJI_SHARE");
    char prefix[PATH_MAX];
    int len;

    if (directory != NULL && directory[0] != '\0')
        len = snprintf(path, PATH_MAX, "%s/%s", directory, name);
    else if (find_program(prefix) && cut_last_name(prefix) && cut_last_name(prefix))
        len = snprintf(path, PATH_MAX, "%s/share/tesuji/%s", prefix, name);
    else
        return error_set(err, "cannot find %s; set TESUJI_SHARE to the directory share/tesuji",
                         name);
    return len < PATH_MAX || error_system(err, name, ENAMETOOLONG);
}

bool share_add_programs_to_path(struct error *err)
{
    const char *before = getenv("PATH");
    struct output path = output_in_memory();
    char directory[PATH_MAX];

    if (!find_program(directory) || !cut_last_name(directory) || strchr(directory, ':') != NULL)
        return true;
    output_format(&path, "%s:%s%c", before != NULL ? before : "/usr/bin:/bin", directory, '\0');

    const bool ok = output_ok(&path) && setenv("PATH", path.data, 1) == 0;
    output_free(&path);
    return ok || error_no_memory(err);
}
