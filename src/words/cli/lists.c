#include "words/cli/lists.h"

#include <stdio.h>
#include <sys/stat.h>

#include "base/share.h"
#include "cli/report.h"
#include "words/filter/list_file.h"

static bool read_file(struct word_filter *filter, struct word_set *set, const char *path,
                      bool is_shipped)
{
    struct input in;
    struct error err;

    if (!input_open(&in, path, &err)) {
        if (!is_shipped)
            error_prefix(
                &err,
                "neither a shipped list (english, keywords, or a language) nor a file to read: ");
        report_error(path, &err);
        return false;
    }
    const bool ok = word_list_file_read(filter, set, &in, &err);
    if (!ok)
        report_error(path, &err);
    if (input_close(&in, &err))
        return ok;
    report_error(path, &err);
    return false;
}

/* A file comes before a shipped list of the same name. */
static bool add_list(struct word_filter *filter, struct word_set *set, const char *name,
                     bool wants_folding)
{
    const bool is_english = strcmp(name, "english") == 0;
    const bool is_in_share = is_english || strcmp(name, "c") == 0;
    const struct word_language *language = word_language_named(name);
    char shipped[sizeof "stop/english"], path[PATH_MAX];
    struct stat status;
    struct error err;

    if (!is_in_share && language == NULL && strcmp(name, "keywords") != 0)
        return read_file(filter, set, name, false);
    if (stat(name, &status) == 0 && !S_ISDIR(status.st_mode)) {
        report_at(name, 0, "warning: reading this file, not the shipped list; write ./%s", name);
        return read_file(filter, set, name, false);
    }
    if (is_english && wants_folding)
        report("warning: the list english is in lower case, so it misses 'The'; add -i");
    if (is_in_share) {
        snprintf(shipped, sizeof shipped, "stop/%s", name);
        if (share_path(shipped, path, &err))
            return read_file(filter, set, path, true);
    } else if (word_filter_add_keywords(filter, set, language, &err)) {
        return true;
    }
    report_error(name, &err);
    return false;
}

bool word_lists_add(struct word_filter *filter, struct word_set *set,
                    const struct string_list *names, bool wants_folding)
{
    for (size_t i = 0; i < names->count; i++)
        if (!add_list(filter, set, names->items[i], wants_folding))
            return false;
    return true;
}
