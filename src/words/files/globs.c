#include "words/files/globs.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/span.h"

/* The size of the escape, bracket expression or single byte at `at`. */
static size_t unit_size(const char *at)
{
    if (at[0] == '\\' && at[1] != '\0')
        return 2;
    if (at[0] != '[')
        return 1;

    const char *first = at + 1 + (at[1] == '!' || at[1] == '^');
    const char *close = *first != '\0' ? strchr(first + 1, ']') : NULL;
    return close != NULL ? (size_t)(close - at) + 1 : 1;
}

/* The first of `stops` from `at` that is not within further braces, or the final NUL. */
static const char *find_in_braces(const char *at, const char *stops)
{
    for (size_t depth = 0; *at != '\0'; at += unit_size(at)) {
        if (depth == 0 && strchr(stops, *at) != NULL)
            break;
        depth += *at == '{';
        depth -= *at == '}' && depth > 0;
    }
    return at;
}

/* Adds `text` with `middle` in place of its bytes from `start` up to `end`. */
static bool add_alternative(struct word_glob *glob, const char *text, const char *start,
                            const char *end, struct span middle, struct error *err)
{
    const size_t before = (size_t)(start - text), after = strlen(end) + 1;
    char **all = array_reserve(glob->alternatives, &glob->capacity, glob->count + 1, sizeof *all);

    if (all == NULL)
        return error_no_memory(err);
    glob->alternatives = all;
    if (glob->count > GLOB_MAX_ALTERNATIVES)
        return error_set(err, "a glob has more than %d alternatives", GLOB_MAX_ALTERNATIVES);

    char *copy = malloc(before + middle.len + after);
    if (copy == NULL)
        return error_no_memory(err);
    memcpy(copy, text, before);
    memcpy(copy + before, middle.text, middle.len);
    memcpy(copy + before + middle.len, end, after);
    all[glob->count++] = copy;
    return true;
}

/* Adds what the first {a,b} of `text` stands for. Braces with no comma are ordinary. */
static bool expand_braces(struct word_glob *glob, const char *text, struct error *err)
{
    for (const char *open = text; *open != '\0'; open += unit_size(open)) {
        const char *close = *open == '{' ? find_in_braces(open + 1, "}") : open;

        if (close == open || *close != '}' || find_in_braces(open + 1, ",}") == close)
            continue;
        for (const char *start = open + 1, *end; start <= close; start = end + 1) {
            end = find_in_braces(start, ",}");
            if (!add_alternative(glob, text, open, close + 1,
                                 (struct span){start, (size_t)(end - start)}, err))
                return false;
        }
        break;
    }
    return true;
}

/* As * crosses slashes, all that a directory called ** adds is that it may be absent. */
static bool expand_stars(struct word_glob *glob, const char *text, struct error *err)
{
    for (const char *at = text; *at != '\0'; at += unit_size(at))
        if ((at == text || at[-1] == '/') && strncmp(at, "**/", 3) == 0)
            return add_alternative(glob, text, at, at + 3, span_of(""), err) &&
                   add_alternative(glob, text, at, at + 3, span_of("*/"), err);
    return true;
}

static bool expand(struct word_glob *glob, struct error *err)
{
    for (size_t i = 0; i < glob->count;) {
        char *text = glob->alternatives[i];
        const size_t count = glob->count;

        if (!expand_braces(glob, text, err) ||
            (glob->count == count && !expand_stars(glob, text, err)))
            return false;
        if (glob->count == count) {
            i++;
        } else {
            glob->alternatives[i] = glob->alternatives[--glob->count];
            free(text);
        }
    }
    return true;
}

bool word_globs_add(struct word_globs *globs, const char *source, struct error *err)
{
    struct word_glob *items =
        array_reserve(globs->items, &globs->capacity, globs->count + 1, sizeof *items);

    if (items == NULL)
        return error_no_memory(err);
    globs->items = items;

    struct word_glob *glob = &items[globs->count++];
    *glob = (struct word_glob){.source = source};
    return add_alternative(glob, source, source, source, span_of(""), err) && expand(glob, err);
}

static const char *without_dot_slash(const char *path)
{
    while (path[0] == '.' && path[1] == '/')
        path += 2;
    return path;
}

static bool matches(const char *pattern, struct word_glob_path path)
{
    const char *anchored = pattern[0] == '/' ? pattern + 1 : without_dot_slash(pattern);
    const int flags = strchr(pattern, '/') != NULL ? 0 : FNM_PATHNAME;

    if (anchored != pattern && (fnmatch(anchored, path.text + path.root_len, 0) == 0 ||
                                fnmatch(anchored, without_dot_slash(path.text), 0) == 0))
        return true;
    for (const char *end = path.text; *end != '\0'; end++)
        if ((end == path.text || end[-1] == '/') && fnmatch(pattern, end, flags) == 0)
            return true;
    return false;
}

static bool ends_in_slash(const char *pattern)
{
    return pattern[0] != '\0' && pattern[strlen(pattern) - 1] == '/';
}

/* Tries the first `len` bytes of the path. Each glob is tried until it has matched once. */
static bool match_start(struct word_globs *globs, struct word_glob_path path, size_t len,
                        bool needs_slash)
{
    const char next = path.text[len];
    bool found = false;

    path.text[len] = '\0';
    path.root_len = path.root_len < len ? path.root_len : 0;
    for (struct word_glob *glob = globs->items; glob < globs->items + globs->count; glob++)
        for (size_t i = 0; i < glob->count && !(found && glob->has_matched); i++)
            if ((!needs_slash || ends_in_slash(glob->alternatives[i])) &&
                matches(glob->alternatives[i], path))
                found = glob->has_matched = true;
    path.text[len] = next;
    return found;
}

bool word_globs_match_file(struct word_globs *globs, struct word_glob_path path)
{
    return globs->count > 0 && match_start(globs, path, strlen(path.text), false);
}

bool word_globs_match_directories(struct word_globs *globs, struct word_glob_path path, size_t from,
                                  bool needs_slash)
{
    bool found = false;

    for (size_t at = from; globs->count > 0 && path.text[at] != '\0'; at++) {
        if (path.text[at] != '/')
            continue;
        found |= match_start(globs, path, at + 1, needs_slash);
        found |= !needs_slash && match_start(globs, path, at, false);
    }
    return found;
}

void word_globs_free(struct word_globs *globs)
{
    for (size_t i = 0; i < globs->count; i++) {
        for (size_t j = 0; j < globs->items[i].count; j++)
            free(globs->items[i].alternatives[j]);
        free(globs->items[i].alternatives);
    }
    free(globs->items);
}
