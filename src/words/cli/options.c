#include "words/cli/options.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"
#include "words/languages/parts.h"
#include "words/read/decoder.h"
#include "words/read/ngrams.h"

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

static bool parse_skip(const struct store *store, const char *value, struct error *err)
{
    int index;

    *(bool *)store->target = true;
    return choice_parse(store->choices, value, &index, err);
}

static _Noreturn void list_languages(void)
{
    struct output out = output_to(STDOUT_FILENO);

    word_languages_list(&out);
    exit((int)finish_output(&out, STATUS_OK));
}

static char **parse(struct word_options *given, struct usage usage, int argc, char **argv)
{
    static const char *const skips[] = {"urls", NULL};
    static const char *languages[MAX_LANGUAGES + 1];
    struct word_plan *plan = &given->plan;
    bool lists_languages = false;
    int ngram = 1;
    const struct option shared[] = {
        {'w', "word", "KIND", "what a word is", STORE_CHOICE(&given->kind, word_kind_names)},
        {'e', "regexp", "RE", "a word is a match of this PCRE2 pattern",
         (struct store){.parse = parse_pattern, .target = &given->pattern}},
        {0, "group", "N|NAME", "with -e, the word is this capture group",
         store_string(&given->group)},
        {0, "ngram", "N", "take each run of N neighbouring words",
         store_int(&ngram, 1, NGRAM_MAX_WORDS)},
        {'i', "ignore-case", NULL, "fold case", store_flag(&given->ignores_case)},
        {0, "part", "PARTS", "read only these of code,comments,strings",
         (struct store){.parse = parse_parts, .target = &plan->parts}},
        {0, "language", "NAME", "the language of all files",
         (struct store){.parse = parse_language, .target = &plan->language, .choices = languages}},
        {0, "list-languages", NULL, "print each language with its extensions and file names",
         store_flag(&lists_languages)},
        {0, "skip", "KIND", "leave out web and mail addresses",
         (struct store){.parse = parse_skip, .target = &given->skips_urls, .choices = skips}},
        {0, "stop", "LIST", "leave out the words of a file, or english, keywords or a language",
         store_strings(&given->stop)},
        {0, "only", "LIST", "keep only the words of a list", store_strings(&given->only)},
        {0, "find", "WORD", "keep only this word", store_strings(&given->find)},
        {0, "min-length", "N", "leave out words of fewer than N characters",
         store_uint64(&given->min_length, 0, UINT64_MAX)},
        {0, "min-count", "N", "leave out words seen fewer than N times",
         store_uint64(&given->limits.least, 0, UINT64_MAX)},
        {0, "max-count", "N", "leave out words seen more than N times",
         store_uint64(&given->limits.most, 1, UINT64_MAX)},
        {'r', "recursive", NULL, "read the text files below each directory",
         store_flag(&plan->files.recursive)},
        {0, "git", NULL, "like -r, but read what git tracks or would add",
         store_flag(&plan->files.asks_git)},
        {0, "include", "GLOB", "read only the files that match", store_strings(&given->include)},
        {0, "exclude", "GLOB", "skip the files and directories that match",
         store_strings(&given->exclude)},
        {0, "files0-from", "FILE", "read the files named here, each ended by NUL",
         store_string(&plan->files.list)},
        {0, "skip-binary", NULL,
         "skip named files that are binary, or of no known language for --part",
         store_flag(&plan->skips_binary)},
        {'z', "decompress", NULL, "read .gz, .xz, .zst and .bz2 files",
         store_flag(&plan->decompress)},
        {0, "encoding", "NAME", "encoding of the input, if not UTF-8",
         (struct store){.parse = parse_encoding, .target = &plan->encoding}},
        {'f', "format", "FORMAT", "form of the output",
         STORE_CHOICE(&given->format, word_format_names)},
        option_jobs(&plan->workers),
        {0},
    };
    struct option all[WORD_MAX_OWN_OPTIONS + COUNT(shared)];
    size_t own = 0;

    for (; usage.options[own].name != NULL; own++) {
        assert(own < WORD_MAX_OWN_OPTIONS);
        all[own] = usage.options[own];
    }
    word_language_names(languages);
    memcpy(all + own, shared, sizeof shared);
    usage.options = all;

    char **operands = options_parse(&usage, argc, argv);
    if (lists_languages)
        list_languages();
    plan->ngram = (unsigned)ngram;
    return operands;
}

static size_t count_stdin(const char *const *names, size_t count)
{
    size_t found = 0;

    for (size_t i = 0; i < count; i++)
        found += strcmp(names[i], "-") == 0;
    return found;
}

bool word_options_read_stdin(const struct path_choice *files)
{
    for (char *const *operand = files->operands; *operand != NULL; operand++)
        if (strcmp(*operand, "-") == 0)
            return true;
    if (files->list != NULL)
        return strcmp(files->list, "-") == 0;
    return files->operands[0] == NULL && !files->recursive;
}

static void check(const struct word_options *given)
{
    const size_t stdin_lists = count_stdin(given->stop.items, given->stop.count) +
                               count_stdin(given->only.items, given->only.count);

    if (given->kind != KIND_NOT_GIVEN && given->pattern != NULL)
        report_misuse("--word and --regexp exclude each other");
    if (given->group != NULL && given->pattern == NULL)
        report_misuse("--group needs a pattern, from -e");
    if (given->limits.most > 0 && given->limits.least > given->limits.most)
        report_misuse("--min-count is above --max-count, so no word could pass");
    if (stdin_lists + word_options_read_stdin(&given->plan.files) > 1)
        report_misuse("standard input cannot hold both a list of words and something else");
}

void word_options_parse(struct word_options *options, const struct usage *usage, int argc,
                        char **argv)
{
    struct path_choice *files = &options->plan.files;

    *options = (struct word_options){
        .plan.chunk_bytes = USUAL_CHUNK_BYTES, .kind = KIND_NOT_GIVEN, .limits.least = 1};
    files->operands = parse(options, *usage, argc, argv);
    files->recursive |= files->asks_git;
    files->include = (struct glob_sources){options->include.items, options->include.count};
    files->exclude = (struct glob_sources){options->exclude.items, options->exclude.count};
    check(options);
}

void word_options_free(struct word_options *options)
{
    string_list_free(&options->include);
    string_list_free(&options->exclude);
    string_list_free(&options->stop);
    string_list_free(&options->only);
    string_list_free(&options->find);
}
