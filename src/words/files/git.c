#include "words/files/git.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/input.h"
#include "words/files/command.h"

/* Within a hook, git sets these. They describe the outer repository, and not its submodules. */
static bool names_a_repository(const char *variable)
{
    static const char *const starts[] = {"GIT_DIR=", "GIT_WORK_TREE=", "GIT_INDEX_FILE=",
                                         "GIT_COMMON_DIR=", "GIT_OBJECT_DIRECTORY="};

    for (size_t i = 0; i < COUNT(starts); i++)
        if (span_starts_with(span_of(variable), starts[i]))
            return true;
    return false;
}

static char **copy_environment(bool is_submodule)
{
    size_t count = 0, kept = 0;

    while (environ[count] != NULL)
        count++;

    char **copy = calloc(count + 1, sizeof *copy);
    for (size_t i = 0; copy != NULL && i < count; i++)
        if (!is_submodule || !names_a_repository(environ[i]))
            copy[kept++] = environ[i];
    return copy;
}

static bool start(struct word_command *git, char *directory, bool is_submodule, struct error *err)
{
    /* core.fsmonitor would let the configuration of a repository name a command to run. */
    char *const argv[] = {"git",
                          "-C",
                          directory,
                          "-c",
                          "core.fsmonitor=false",
                          "ls-files",
                          "-z",
                          "-co",
                          "--exclude-standard",
                          NULL};
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);

    if (nothing < 0)
        return error_system(err, "/dev/null", errno);

    char **environment = copy_environment(is_submodule);
    const bool ok = environment != NULL ? word_command_start(git, argv, environment, nothing, err)
                                        : error_no_memory(err);
    free(environment);
    close(nothing);
    return ok;
}

static bool read_names(struct word_listing *listing, int fd, struct error *err)
{
    struct input in = input_from_fd(fd, "git");
    struct span name, rest;

    in.encoding = INPUT_BYTES;
    while (input_fill(&in)) {
        while (span_split(input_buffered(&in), '\0', &name, &rest)) {
            input_take(&in, name.len + 1);
            /* An untracked repository ends in a slash; an empty submodule lists itself as ./ */
            name.len -= name.len > 0 && name.text[name.len - 1] == '/';
            if (name.len > 0 && !span_is(name, "."))
                word_listing_add(listing, name, DT_UNKNOWN);
        }
    }
    return input_close(&in, err);
}

bool word_git_list(struct word_listing *listing, char *directory, bool is_submodule,
                   struct error *said)
{
    struct word_command git;

    *listing = (struct word_listing){.bytes = output_in_memory()};
    if (!start(&git, directory, is_submodule, said))
        return false;
    if (!read_names(listing, git.output, said)) {
        word_command_abandon(&git);
        return false;
    }
    return word_command_finish(&git, said) && word_listing_sort(listing, said);
}
