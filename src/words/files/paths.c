/* Each step looks at one name, and returns whether it left a file to read in `path`. */
#include "words/files/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "words/files/git.h"
#include "words/files/long_path.h"

struct open_directory {
    struct word_listing listing;
    size_t next;
    size_t path_len; /* with the final slash */
};

static bool fault(struct word_paths *paths, const char *path, const struct error *err)
{
    word_tell_fault(paths->observer, path, err);
    paths->had_fault = true;
    return false;
}

static bool system_fault(struct word_paths *paths, const char *path, int code)
{
    struct error err;

    error_format_system(&err, NULL, code);
    return fault(paths, path, &err);
}

static void add_globs(struct word_paths *paths, struct word_globs *globs,
                      struct glob_sources sources)
{
    struct error err;

    for (size_t i = 0; i < sources.count && !paths->ended; i++) {
        paths->ended = !word_globs_add(globs, sources.items[i], &err);
        if (paths->ended)
            fault(paths, NULL, &err);
    }
}

struct word_paths word_paths_start(const struct path_choice *choice,
                                   const struct word_observer *observer)
{
    static char *const standard_input[] = {"-", NULL};
    const bool has_source = choice->operands[0] != NULL || choice->list != NULL;
    struct word_paths paths = {
        .choice = choice,
        .observer = observer,
        .next_operand = has_source || choice->recursive ? choice->operands : standard_input,
        .list_state = choice->list != NULL ? LIST_UNOPENED : LIST_DONE,
        .path = output_in_memory(),
        .walks_here = !has_source && choice->recursive,
    };

    add_globs(&paths, &paths.include, choice->include);
    add_globs(&paths, &paths.exclude, choice->exclude);
    return paths;
}

/* Replaces what follows the first `kept` bytes of the path. */
static bool set_path(struct word_paths *paths, size_t kept, struct span name)
{
    paths->path.len = kept;
    output_span(&paths->path, name);
    output_char(&paths->path, '\0');
    paths->ended = !output_ok(&paths->path);
    return !paths->ended || system_fault(paths, NULL, ENOMEM);
}

static struct word_glob_path glob_path(const struct word_paths *paths)
{
    return (struct word_glob_path){paths->path.data,
                                   paths->depth > 0 ? paths->directories[0].path_len : 0};
}

/* In a tree, only the directories that the walk has not entered are left to test. */
static bool is_excluded(struct word_paths *paths, bool is_directory)
{
    const bool is_named = paths->depth == 0;
    const size_t from = is_named ? 0 : paths->directories[paths->depth - 1].path_len;
    const bool by_name = !is_directory && word_globs_match_file(&paths->exclude, glob_path(paths));

    return word_globs_match_directories(&paths->exclude, glob_path(paths), from, is_named) ||
           by_name;
}

static bool choose_file(struct word_paths *paths)
{
    const bool by_name = word_globs_match_file(&paths->include, glob_path(paths));
    const bool by_directory =
        word_globs_match_directories(&paths->include, glob_path(paths), 0, true);

    return !is_excluded(paths, false) && (paths->include.count == 0 || by_name || by_directory);
}

static bool list_directory(struct word_paths *paths, struct word_listing *listing, char *path)
{
    struct error said, err;

    if (!paths->choice->asks_git)
        return word_listing_of_directory(listing, path, &err) || fault(paths, path, &err);
    if (!word_git_list(listing, path, paths->depth > 0, &said)) {
        error_format(&err, 0, "--git: %.300s; -r reads a directory without git", said.text);
        return fault(paths, path, &err);
    }
    if (said.text[0] != '\0') {
        error_prefix(&said, "git said: ");
        word_tell_warning(paths->observer, path, &said);
    }
    if (listing->count == 0 && paths->depth == 0) {
        error_format(&err, 0, "git lists no file here; -r also reads those that it ignores");
        word_tell_warning(paths->observer, path, &err);
    }
    return true;
}

/* The empty path is the current directory. */
static void enter_directory(struct word_paths *paths)
{
    size_t len = strlen(paths->path.data);
    struct open_directory *directories =
        array_reserve(paths->directories, &paths->capacity, paths->depth + 1, sizeof *directories);
    struct word_listing listing;

    if (directories == NULL) {
        system_fault(paths, paths->path.data, ENOMEM);
        return;
    }
    paths->directories = directories;
    if (!list_directory(paths, &listing, len > 0 ? paths->path.data : ".")) {
        word_listing_free(&listing);
        return;
    }
    if (len > 0 && paths->path.data[len - 1] != '/')
        paths->path.data[len++] = '/';
    directories[paths->depth++] = (struct open_directory){listing, 0, len};
}

/* git also lists a submodule that is not checked out, and a file that has become a directory. */
static bool holds_repository(struct word_paths *paths)
{
    const size_t len = paths->path.len - 1;
    struct stat status;

    if (!set_path(paths, len, span_of(".git")))
        return false;

    const bool found = word_long_path_stat(paths->path.data, &status, 0) == 0;
    return set_path(paths, len, span_of("")) && found;
}

static bool step_in_directory(struct word_paths *paths)
{
    struct open_directory *directory = &paths->directories[paths->depth - 1];
    const bool asks_git = paths->choice->asks_git;

    if (directory->next == directory->listing.count) {
        word_listing_free(&directory->listing);
        paths->depth--;
        return false;
    }
    const struct word_listed *item = &directory->listing.items[directory->next++];
    const bool is_hidden = !asks_git && item->name[0] == '.';
    struct stat status = {.st_mode = (mode_t)DTTOIF(item->type)};

    if (!set_path(paths, directory->path_len, span_of(item->name)))
        return false;
    if (item->type == DT_UNKNOWN &&
        word_long_path_stat(paths->path.data, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        if (!is_hidden && errno != ENOENT && errno != ENOTDIR)
            system_fault(paths, paths->path.data, errno);
        return false;
    }
    if (S_ISDIR(status.st_mode)) {
        if (set_path(paths, paths->path.len - 1, span_of("/")) && !is_excluded(paths, true) &&
            !is_hidden && (!asks_git || holds_repository(paths)))
            enter_directory(paths);
        return false;
    }
    if (S_ISREG(status.st_mode) && !is_hidden)
        return choose_file(paths);
    is_excluded(paths, false); /* To exclude what is skipped anyway deserves no warning. */
    return false;
}

static bool step_to_name(struct word_paths *paths, struct span name)
{
    struct stat status;
    struct error err;

    if (!set_path(paths, 0, name))
        return false;
    if (span_is(name, "-")) {
        if (paths->choice->list != NULL && strcmp(paths->choice->list, "-") == 0) {
            error_format(&err, 0, "standard input already holds the list of files");
            return fault(paths, "-", &err);
        }
        /* Two threads would share out its bytes between them. */
        const bool again = paths->stdin_taken;
        paths->stdin_taken = true;
        return !again;
    }
    if (!paths->choice->recursive || word_long_path_stat(paths->path.data, &status, 0) != 0 ||
        !S_ISDIR(status.st_mode))
        return choose_file(paths);
    enter_directory(paths);
    return false;
}

static bool step_in_list(struct word_paths *paths)
{
    const char *list = paths->choice->list;
    struct input *in = &paths->list;
    struct span name, rest;
    struct error err;
    bool ended;

    if (paths->list_state == LIST_UNOPENED) {
        paths->list_state = input_open(in, list, &err) ? LIST_OPEN : LIST_DONE;
        if (paths->list_state != LIST_OPEN)
            return fault(paths, list, &err);
        in->encoding = INPUT_BYTES;
    }
    /* A name may be longer than PATH_MAX, but then a newline in it means a list of lines. */
    do
        ended = span_split(input_buffered(in), '\0', &name, &rest);
    while (!ended && (name.len < PATH_MAX || !span_has(name, '\n')) && input_fill(in));
    if (!ended)
        name = input_buffered(in);

    const bool is_lines = !ended && span_has(name, '\n');
    if (ended || (name.len > 0 && !is_lines && input_ok(in))) {
        input_take(in, name.len + ended);
        return name.len > 0 && step_to_name(paths, name);
    }
    paths->list_state = LIST_DONE;
    if (!input_close(in, &err))
        return fault(paths, list, &err);
    if (!is_lines)
        return false;
    error_format(&err, 0, "--files0-from wants names ended by NUL, as from find -print0");
    return fault(paths, list, &err);
}

static const char *advice_on_glob(const struct path_choice *choice, const char *glob, bool includes)
{
    const bool is_plain_name = strpbrk(glob, "*?[{/") == NULL;
    const bool is_hidden = (glob[0] == '.' && glob[1] != '/') || strstr(glob, "/.") != NULL;

    if (!choice->recursive && choice->list == NULL && choice->operands[0] == NULL)
        return "add -r or --git";
    if (strchr(glob, ',') != NULL && strchr(glob, '{') == NULL)
        return "write alternatives as {a,b}";
    if (glob[0] == '!')
        return "use --exclude, without the !";
    if (includes && is_hidden && !choice->asks_git)
        return "write '*.c' for an extension, and use --git for hidden files";
    if (is_plain_name && (includes || is_hidden || !choice->recursive))
        return "write '*.c' for an extension, and 'dir/' for a directory";
    if (choice->asks_git)
        return includes ? "correct it, or use -r if git ignores those files"
                        : "correct it, or leave it out if git ignores those files";
    return includes ? "correct it, or name another directory" : "correct it or leave it out";
}

static void warn_of_unmatched_globs(const struct word_paths *paths, const struct word_globs *globs)
{
    const bool includes = globs == &paths->include;
    struct error err;

    for (size_t i = 0; i < globs->count && !paths->had_fault; i++) {
        const char *glob = globs->items[i].source;
        if (globs->items[i].has_matched)
            continue;
        error_format(&err, 0, "--%s '%.200s' matched no file; %s", includes ? "include" : "exclude",
                     glob, advice_on_glob(paths->choice, glob, includes));
        word_tell_warning(paths->observer, NULL, &err);
    }
}

static bool step(struct word_paths *paths)
{
    if (paths->depth > 0)
        return step_in_directory(paths);
    if (paths->walks_here) {
        paths->walks_here = false;
        if (set_path(paths, 0, span_of("")))
            enter_directory(paths);
        return false;
    }
    if (*paths->next_operand != NULL)
        return step_to_name(paths, span_of(*paths->next_operand++));
    if (paths->list_state != LIST_DONE)
        return step_in_list(paths);
    warn_of_unmatched_globs(paths, &paths->include);
    warn_of_unmatched_globs(paths, &paths->exclude);
    paths->ended = true;
    return false;
}

enum path_kind word_paths_next(struct word_paths *paths, const char **path)
{
    while (!paths->ended) {
        if (step(paths)) {
            *path = paths->path.data;
            return paths->depth > 0 ? PATH_FOUND : PATH_NAMED;
        }
    }
    return PATH_END;
}

void word_paths_free(struct word_paths *paths)
{
    struct error ignored;

    while (paths->depth > 0)
        word_listing_free(&paths->directories[--paths->depth].listing);
    if (paths->list_state == LIST_OPEN)
        input_close(&paths->list, &ignored);
    free(paths->directories);
    word_globs_free(&paths->include);
    word_globs_free(&paths->exclude);
    output_free(&paths->path);
}
