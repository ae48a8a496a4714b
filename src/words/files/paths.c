#include "words/files/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"

struct folder {
    struct dirent **entries;
    size_t count, next;
    size_t path_len; /* with the final slash */
};

/* What became of one name. */
enum step { STEP_FILE, STEP_PASSED, STEP_FAULT };

struct word_paths word_paths_start(const struct path_choice *choice)
{
    static char *const standard_input[] = {"-", NULL};
    const bool has_source = choice->operands[0] != NULL || choice->list != NULL;

    return (struct word_paths){
        .choice = choice,
        .next_operand = has_source || choice->recursive ? choice->operands : standard_input,
        .list_state = choice->list != NULL ? LIST_UNOPENED : LIST_DONE,
        .path = output_in_memory(),
        .walks_here = !has_source && choice->recursive,
    };
}

/* A glob may match the whole path or any end of it that follows a slash. */
static bool matches_any(const struct globs *globs, const char *path)
{
    for (size_t i = 0; i < globs->count; i++) {
        const int flags = strchr(globs->items[i], '/') != NULL ? 0 : FNM_PATHNAME;
        for (const char *end = path; *end != '\0'; end++)
            if ((end == path || end[-1] == '/') && fnmatch(globs->items[i], end, flags) == 0)
                return true;
    }
    return false;
}

static enum step choose_file(const struct path_choice *choice, const char *path)
{
    const bool included = choice->include.count == 0 || matches_any(&choice->include, path);

    return included && !matches_any(&choice->exclude, path) ? STEP_FILE : STEP_PASSED;
}

static enum step fault(struct error *err, int code)
{
    error_format_system(err, NULL, code);
    return STEP_FAULT;
}

/* Replaces what follows the first `kept` bytes of the path. */
static bool set_path(struct word_paths *paths, size_t kept, struct span name)
{
    paths->path.len = output_ok(&paths->path) ? kept : 0;
    output_span(&paths->path, name);
    output_char(&paths->path, '\0');
    return output_ok(&paths->path);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* The empty path is the current folder. */
static enum step enter_folder(struct word_paths *paths, struct error *err)
{
    size_t len = strlen(paths->path.data);
    struct folder *folders =
        array_reserve(paths->folders, &paths->capacity, paths->depth + 1, sizeof *folders);
    struct dirent **entries;

    if (folders == NULL)
        return fault(err, ENOMEM);
    paths->folders = folders;

    const int count =
        scandir(len > 0 ? paths->path.data : ".", &entries, is_visible, compare_names);
    if (count < 0)
        return fault(err, errno);
    if (len > 0 && paths->path.data[len - 1] != '/')
        paths->path.data[len++] = '/';
    folders[paths->depth++] = (struct folder){entries, (size_t)count, 0, len};
    return STEP_PASSED;
}

static void leave_folder(struct word_paths *paths)
{
    const struct folder *folder = &paths->folders[--paths->depth];

    for (size_t i = 0; i < folder->count; i++)
        free(folder->entries[i]);
    free(folder->entries);
}

/* A glob may name a folder with or without a final slash. */
static enum step choose_folder(struct word_paths *paths, struct error *err)
{
    const struct globs *exclude = &paths->choice->exclude;

    if (matches_any(exclude, paths->path.data))
        return STEP_PASSED;
    if (!set_path(paths, paths->path.len - 1, span_of("/")))
        return fault(err, ENOMEM);
    return matches_any(exclude, paths->path.data) ? STEP_PASSED : enter_folder(paths, err);
}

static enum step step_in_folder(struct word_paths *paths, struct error *err)
{
    struct folder *folder = &paths->folders[paths->depth - 1];

    if (folder->next == folder->count) {
        leave_folder(paths);
        return STEP_PASSED;
    }
    const struct dirent *entry = folder->entries[folder->next++];
    struct stat status = {.st_mode = (mode_t)DTTOIF(entry->d_type)};
    if (!set_path(paths, folder->path_len, span_of(entry->d_name)))
        return fault(err, ENOMEM);
    if (entry->d_type == DT_UNKNOWN && lstat(paths->path.data, &status) != 0)
        return fault(err, errno);
    if (S_ISDIR(status.st_mode))
        return choose_folder(paths, err);
    return S_ISREG(status.st_mode) ? choose_file(paths->choice, paths->path.data) : STEP_PASSED;
}

static enum step step_to_name(struct word_paths *paths, struct span name, struct error *err)
{
    struct stat status;

    if (!set_path(paths, 0, name))
        return fault(err, ENOMEM);
    if (span_is(name, "-")) {
        if (paths->choice->list != NULL && strcmp(paths->choice->list, "-") == 0) {
            error_format(err, 0, "standard input already holds the list of files");
            return STEP_FAULT;
        }
        /* Two threads would share out its bytes between them. */
        const bool again = paths->stdin_taken;
        paths->stdin_taken = true;
        return again ? STEP_PASSED : STEP_FILE;
    }
    if (paths->choice->recursive && stat(paths->path.data, &status) == 0 && S_ISDIR(status.st_mode))
        return enter_folder(paths, err);
    return choose_file(paths->choice, paths->path.data);
}

static enum step fault_in_list(struct word_paths *paths)
{
    set_path(paths, 0, span_of(paths->choice->list));
    return STEP_FAULT;
}

static enum step step_in_list(struct word_paths *paths, struct error *err)
{
    struct input *in = &paths->list;
    struct span name, rest;
    bool ended;

    if (paths->list_state == LIST_UNOPENED) {
        paths->list_state = input_open(in, paths->choice->list, err) ? LIST_OPEN : LIST_DONE;
        in->encoding = INPUT_BYTES;
        return paths->list_state == LIST_OPEN ? STEP_PASSED : fault_in_list(paths);
    }
    do
        ended = span_split(input_buffered(in), '\0', &name, &rest);
    while (!ended && name.len < PATH_MAX && input_fill(in));
    if (!ended)
        name = input_buffered(in);

    const bool is_lines = !ended && (name.len >= PATH_MAX || span_has(name, '\n'));
    if (ended || (name.len > 0 && !is_lines && input_ok(in))) {
        input_take(in, name.len + ended);
        return name.len > 0 ? step_to_name(paths, name, err) : STEP_PASSED;
    }
    paths->list_state = LIST_DONE;
    if (!input_close(in, err))
        return fault_in_list(paths);
    if (!is_lines)
        return STEP_PASSED;
    error_format(err, 0, "--files0-from wants names ended by NUL, as from find -print0");
    return fault_in_list(paths);
}

enum path_kind word_paths_next(struct word_paths *paths, const char **path, struct error *err)
{
    enum step step = STEP_PASSED;

    while (step == STEP_PASSED && output_ok(&paths->path)) {
        if (paths->depth > 0)
            step = step_in_folder(paths, err);
        else if (paths->walks_here)
            step = set_path(paths, 0, span_of("")) ? enter_folder(paths, err) : fault(err, ENOMEM);
        else if (*paths->next_operand != NULL)
            step = step_to_name(paths, span_of(*paths->next_operand++), err);
        else if (paths->list_state != LIST_DONE)
            step = step_in_list(paths, err);
        else
            break;
        paths->walks_here = false;
    }
    *path = paths->path.data;
    if (step == STEP_FILE)
        return paths->depth > 0 ? PATH_FOUND : PATH_NAMED;
    return step == STEP_FAULT ? PATH_FAULT : PATH_END;
}

void word_paths_free(struct word_paths *paths)
{
    struct error ignored;

    while (paths->depth > 0)
        leave_folder(paths);
    if (paths->list_state == LIST_OPEN)
        input_close(&paths->list, &ignored);
    free(paths->folders);
    output_free(&paths->path);
}
