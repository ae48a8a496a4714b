#include "words/cli/job.h"

#include <assert.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/share.h"
#include "words/files/decoder.h"
#include "words/languages/parts.h"

enum { NOT_GIVEN = -1 };

/* The options that are turned into something else once all are known. */
struct word_options {
    int kind;
    const char *pattern;
    struct string_list stop, only, find;
};

static void on_fault(void *context, const char *file, const struct error *err)
{
    struct word_job *job = context;

    report_error(file, err);
    job->had_fault = true;
}

static void on_warning(void *context, const char *file, const struct error *err)
{
    (void)context;
    report_at(file, err->line, "warning: %s", err->text);
}

static void on_progress(void *context, size_t more_bytes)
{
    struct word_job *job = context;

    if (!job->progress.enabled)
        return;
    job->bytes_read += more_bytes;
    if (progress_due(&job->progress))
        progress_show("%.1f MB read", (double)job->bytes_read / 1e6);
}

static bool parse_parts(const struct store *store, const char *value, struct error *err)
{
    return word_parts_parse(span_of(value), store->target, err);
}

static bool parse_language(const struct store *store, const char *value, struct error *err)
{
    const struct word_language **language = store->target;

    *language = word_language_named(value);
    return *language != NULL ||
           error_set(err, "no language is called '%s'; see --list-languages", value);
}

static bool parse_pattern(const struct store *store, const char *value, struct error *err)
{
    const char **pattern = store->target;

    if (*pattern != NULL)
        return error_set(err, "give one pattern; | joins alternatives");
    *pattern = value;
    return true;
}

static bool parse_encoding(const struct store *store, const char *value, struct error *err)
{
    struct word_decoder decoder;

    if (value[0] == '\0') /* To iconv, that is the locale's. */
        return error_set(err, "the name is empty");
    if (!word_decoder_open(&decoder, value, err))
        return false;
    word_decoder_close(&decoder);
    *(const char **)store->target = value;
    return true;
}

static char **parse_options(struct word_job *job, struct word_options *given, struct usage usage,
                            int argc, char **argv)
{
    static const char *const kinds[] = {"letters", "ascii", "ident", "subword",
                                        "prose",   "space", NULL};
    static const char *const formats[] = {"text", "tsv", "json", NULL};
    static const char *languages[MAX_LANGUAGES + 1];
    struct word_parallel_scan_plan *plan = &job->plan;
    const struct option shared[] = {
        {'w', "word", "KIND", "what a word is", STORE_CHOICE(&given->kind, kinds)},
        {'e',
         "regexp",
         "RE",
         "a word is a match of this PCRE2 pattern",
         {.parse = parse_pattern, .target = &given->pattern}},
        {'i', "ignore-case", NULL, "fold case", store_flag(&job->filter.fold)},
        {0,
         "part",
         "PARTS",
         "read only these of code,comments,strings",
         {.parse = parse_parts, .target = &plan->parts}},
        {0,
         "language",
         "NAME",
         "for --part",
         {.parse = parse_language, .target = &plan->language, .choices = languages}},
        {0, "stop", "LIST", "leave out the words of a file, or english or c",
         store_strings(&given->stop)},
        {0, "only", "LIST", "keep only the words of a list", store_strings(&given->only)},
        {0, "find", "WORD", "keep only this word", store_strings(&given->find)},
        {'r', "recursive", NULL, "read the text files below each folder",
         store_flag(&plan->files.recursive)},
        {0, "include", "GLOB", "read only the files that match", store_strings(&job->include)},
        {0, "exclude", "GLOB", "pass over the files and folders that match",
         store_strings(&job->exclude)},
        {0, "files0-from", "FILE", "read the files named here, each ended by NUL",
         store_string(&plan->files.list)},
        {0,
         "encoding",
         "NAME",
         "encoding of the input, if not UTF-8",
         {.parse = parse_encoding, .target = &plan->encoding}},
        {'f', "format", "FORMAT", "form of the output", STORE_CHOICE(&job->format, formats)},
        option_jobs(&plan->workers),
        {0},
    };
    struct option all[WORD_JOB_MAX_OWN_OPTIONS + COUNT(shared)];
    size_t own = 0;

    for (; usage.options[own].name != NULL; own++) {
        assert(own < WORD_JOB_MAX_OWN_OPTIONS);
        all[own] = usage.options[own];
    }
    word_language_names(languages);
    memcpy(all + own, shared, sizeof shared);
    usage.options = all;
    return options_parse(&usage, argc, argv);
}

static size_t count_stdin(const char *const *names, size_t count)
{
    size_t found = 0;

    for (size_t i = 0; i < count; i++)
        found += strcmp(names[i], "-") == 0;
    return found;
}

static bool reads_stdin(const struct path_choice *files)
{
    for (char *const *operand = files->operands; *operand != NULL; operand++)
        if (strcmp(*operand, "-") == 0)
            return true;
    if (files->list != NULL)
        return strcmp(files->list, "-") == 0;
    return files->operands[0] == NULL && !files->recursive;
}

static void check_options(const struct word_job *job, const struct word_options *given)
{
    const size_t stdin_lists = count_stdin(given->stop.items, given->stop.count) +
                               count_stdin(given->only.items, given->only.count);

    if (given->kind != NOT_GIVEN && given->pattern != NULL)
        report_misuse("--word and --regexp exclude each other");
    if (job->plan.language != NULL && job->plan.parts == 0)
        report_misuse("--language needs --part");
    if (stdin_lists + reads_stdin(&job->plan.files) > 1)
        report_misuse("standard input cannot hold both a list of words and something else");
}

/* A file comes before a shipped list of the same name. */
static bool open_list(struct input *in, const char *name, char path[static PATH_MAX],
                      struct error *err)
{
    const bool is_shipped = strcmp(name, "english") == 0 || strcmp(name, "c") == 0;
    char shipped[sizeof "stop/english"] = "stop/";
    struct stat status;

    if (is_shipped && (stat(name, &status) != 0 || S_ISDIR(status.st_mode))) {
        memcpy(shipped + strlen(shipped), name, strlen(name) + 1);
        if (!share_path(shipped, path, err))
            return false;
        if (input_open(in, path, err))
            return true;
        error_prefix(err, "%s: ", path);
        return false;
    }
    if (is_shipped)
        report_at(name, 0, "warning: reading this file, not the shipped list; write ./%s", name);
    if (input_open(in, name, err))
        return true;
    error_prefix(err, "neither a shipped list (english, c) nor a file to read: ");
    return false;
}

static bool add_lists(struct word_job *job, enum word_filter_list list,
                      const struct string_list *names)
{
    for (size_t i = 0; i < names->count && !job->had_fault; i++) {
        char path[PATH_MAX];
        struct input in;
        struct error err;

        if (!open_list(&in, names->items[i], path, &err)) {
            on_fault(job, names->items[i], &err);
            break;
        }
        if (!word_filter_add_list(&job->filter, list, &in, &err))
            on_fault(job, names->items[i], &err);
        if (!input_close(&in, &err))
            on_fault(job, names->items[i], &err);
    }
    return !job->had_fault;
}

static bool prepare_words(struct word_job *job, const struct word_options *given)
{
    struct word_syntax *syntax = &job->plan.syntax;
    struct error err;
    bool ok = true;

    syntax->kernels = word_simd_for(cpu_level());
    syntax->rule =
        word_rule_for(given->kind != NOT_GIVEN ? (enum word_kind)given->kind : WORD_LETTERS);
    if (given->pattern != NULL) {
        syntax->pattern = word_pattern_compile(span_of(given->pattern), job->filter.fold, &err);
        ok = syntax->pattern != NULL;
    }
    for (size_t i = 0; ok && i < given->find.count; i++)
        ok = word_filter_add_word(&job->filter, FILTER_KEEP, span_of(given->find.items[i]), &err);
    if (!ok)
        on_fault(job, NULL, &err);
    return add_lists(job, FILTER_STOP, &given->stop) && add_lists(job, FILTER_KEEP, &given->only);
}

bool word_job_start(struct word_job *job, const struct usage *usage, int argc, char **argv)
{
    struct word_options given = {.kind = NOT_GIVEN};
    struct word_parallel_scan_plan *plan = &job->plan;

    *job = (struct word_job){0};
    plan->files.operands = parse_options(job, &given, *usage, argc, argv);
    check_options(job, &given);
    job->chooses_words = given.kind != NOT_GIVEN || given.pattern != NULL || plan->parts != 0;
    plan->files.include = (struct globs){job->include.items, job->include.count};
    plan->files.exclude = (struct globs){job->exclude.items, job->exclude.count};
    plan->parts = plan->parts == PART_ALL ? 0 : plan->parts;
    plan->chunk_bytes = PARALLEL_SCAN_CHUNK_BYTES;
    plan->observer = (struct word_parallel_scan_observer){on_fault, on_warning, on_progress, job};
    progress_begin(&job->progress);
    if (reads_stdin(&plan->files) && isatty(STDIN_FILENO)) /* It would wipe what is being typed. */
        job->progress.enabled = false;

    const bool ok = prepare_words(job, &given);
    string_list_free(&given.stop);
    string_list_free(&given.only);
    string_list_free(&given.find);
    return ok;
}

enum status word_job_end(struct word_job *job, struct output *out, enum status status)
{
    word_pattern_free(job->plan.syntax.pattern);
    word_filter_free(&job->filter);
    string_list_free(&job->include);
    string_list_free(&job->exclude);
    return finish_output(out, job->had_fault ? STATUS_ERROR : status);
}
