/* Counts and indexes of seeded text, on every CPU path, with threads and tiny chunks, against a
 * plain twin that lists every occurrence and sorts the list. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "unit/unit.h"
#include "words/count/counts.h"
#include "words/index/index.h"
#include "words/scan/needles.h"

enum { WORDS = 4000, LONGEST_WORD = 90, LONGEST_RUN = 4 };

/* A directory and a language come back after another, and one file has most of the words. */
static const struct {
    const char *groups[BY_LANGUAGE + 1];
    size_t end; /* of its words */
} files[] = {
    {{"", "d/b.c", "d", "c"}, WORDS - 1000},
    {{"", "a.py", ".", "python"}, WORDS - 300},
    {{"", "d/a.c", "d", "c"}, WORDS - 2},
    {{"", "notes", ".", "unknown"}, WORDS},
};

struct token {
    char word[LONGEST_WORD + 1]; /* in lower case */
    size_t file, line;
    bool follows_break, is_tagged; /* The latter is written as <word>. */
};

struct corpus {
    char directory[sizeof "/tmp/wordsXXXXXX"];
    char *operands[COUNT(files) + 1];
    struct token tokens[WORDS];
};

/* Words share long beginnings and have every length, so that they fill each table and each depth of
 * the sort. In the files their case varies. */
static void write_word(struct random *random, struct token *token, FILE *file)
{
    const size_t len = 1 + random_below(random, random_below(random, 4) == 0 ? LONGEST_WORD : 4);

    token->is_tagged = random_below(random, 3) == 0;
    fputs(token->is_tagged ? "<" : "", file);
    for (size_t i = 0; i < len; i++) {
        token->word[i] = (char)('a' + (i + 4 >= len ? random_below(random, 3) : 0));
        fputc(random_below(random, 20) == 0 ? ascii_upper(token->word[i]) : token->word[i], file);
    }
    fputs(token->is_tagged ? ">" : "", file);
}

static void write_file(struct corpus *corpus, size_t number, struct random *random)
{
    static const struct {
        const char *text;
        size_t lines;
        bool breaks;
    } gaps[] = {
        {" ", 0, false},           {"\n", 1, false},        {"\r\n", 1, false},
        {"\r", 1, false},          {"\n - 12\n", 2, false}, {"\n\n", 2, true},
        {" \r\n \t\r\n", 2, true}, {",       ", 0, false},
    };
    FILE *file = fopen(files[number].groups[BY_FILE], "w");
    struct token next = {.file = number, .line = 1, .follows_break = true};

    ck_assert_ptr_nonnull(file);
    for (size_t at = number > 0 ? files[number - 1].end : 0; at < files[number].end; at++) {
        const size_t gap = random_below(random, 4) == 0 ? random_below(random, COUNT(gaps)) : 0;

        corpus->tokens[at] = next;
        write_word(random, &corpus->tokens[at], file);
        fputs(gaps[gap].text, file);
        next.line += gaps[gap].lines;
        next.follows_break = gaps[gap].breaks;
    }
    ck_assert_int_eq(fclose(file), 0);
    corpus->operands[number] = strdup(files[number].groups[BY_FILE]);
}

static struct corpus *enter_corpus(uint64_t seed)
{
    struct corpus *corpus = calloc(1, sizeof *corpus);
    struct random random = random_from(seed, 0);

    ck_assert_ptr_nonnull(corpus);
    memcpy(corpus->directory, "/tmp/wordsXXXXXX", sizeof corpus->directory);
    ck_assert(mkdtemp(corpus->directory) != NULL && chdir(corpus->directory) == 0 &&
              mkdir("d", S_IRWXU) == 0);
    for (size_t number = 0; number < COUNT(files); number++)
        write_file(corpus, number, &random);
    return corpus;
}

static void remove_corpus(struct corpus *corpus)
{
    for (size_t i = 0; i < COUNT(files); i++) {
        unlink(corpus->operands[i]);
        free(corpus->operands[i]);
    }
    ck_assert(rmdir("d") == 0 && chdir("/") == 0 && rmdir(corpus->directory) == 0);
    free(corpus);
}

static const struct query {
    unsigned ngram;
    bool takes_tagged;       /* by a capture group */
    const char *stop, *find; /* one word each, or NULL */
    struct count_selection selection;
} queries[] = {
    {.ngram = 1},
    {.ngram = 2},
    {.ngram = LONGEST_RUN, .stop = "a"},
    {.ngram = 1, .find = "ab"},
    {.ngram = 1, .find = "cabc"},
    {.ngram = 1, .takes_tagged = true},
    {.ngram = 2, .takes_tagged = true, .selection = {.by = BY_FILE}},
    {.ngram = 1, .selection = {.by = BY_DIRECTORY, .limits = {2, 9}}},
    {.ngram = 3, .selection = {.by = BY_LANGUAGE, .top = 5, .order = ORDER_BY_COUNT}},
    {.ngram = 1, .selection = {.by = BY_FILE, .top = 9, .order = ORDER_BY_COUNT, .reverse = true}},
    {.ngram = 1, .stop = "b", .selection = {.top = 7, .order = ORDER_BY_COUNT}},
    {.ngram = 2, .selection = {.top = 30, .limits = {.least = 3}}},
    {.ngram = 1, .selection = {.top = 20, .reverse = true}},
};

/* One occurrence, or after sum_rows() all those of a word in a group. */
struct row {
    const char *group;
    char phrase[LONGEST_RUN * (LONGEST_WORD + 1)];
    size_t file, line, count;
};

static int compare_sizes(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int by_phrase(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    int order = strcmp(a->group, b->group);

    order = order != 0 ? order : strcmp(a->phrase, b->phrase);
    order = order != 0 ? order : compare_sizes(a->file, b->file);
    return order != 0 ? order : compare_sizes(a->line, b->line);
}

static int by_count(const void *first, const void *second)
{
    const struct row *a = first, *b = second;

    return a->count != b->count ? compare_sizes(b->count, a->count) : by_phrase(a, b);
}

static bool is_word(const struct token *token, const char *word)
{
    return word != NULL && strcmp(token->word, word) == 0;
}

static size_t list_rows(const struct corpus *corpus, const struct query *query,
                        enum word_grouping by, struct row *rows)
{
    const struct token *unbroken[WORDS];
    size_t count = 0, held = 0;

    assert(query->ngram > 0);
    for (const struct token *last = corpus->tokens; last < corpus->tokens + WORDS; last++) {
        held = last->follows_break ? 0 : held;
        if (query->takes_tagged && !last->is_tagged)
            continue;
        unbroken[held++] = last;
        if (held < query->ngram)
            continue;

        const struct token *const *run = unbroken + held - query->ngram;
        if (is_word(run[0], query->stop) || is_word(last, query->stop) ||
            (query->find != NULL && !is_word(last, query->find)))
            continue;

        struct row *row = &rows[count++];
        *row = (struct row){files[last->file].groups[by], "", last->file, run[0]->line, 1};
        for (size_t i = 0, len = 0; i < query->ngram; i++)
            len += (size_t)snprintf(row->phrase + len, sizeof row->phrase - len, "%s%s",
                                    i > 0 ? " " : "", run[i]->word);
    }
    qsort(rows, count, sizeof *rows, by_phrase);
    return count;
}

static size_t end_of_phrase(const struct row *rows, size_t at, size_t count)
{
    size_t end = at;

    while (end < count && strcmp(rows[end].group, rows[at].group) == 0 &&
           strcmp(rows[end].phrase, rows[at].phrase) == 0)
        end++;
    return end;
}

static bool is_within(struct count_limits limits, size_t count)
{
    return count >= limits.least && count <= (limits.most > 0 ? limits.most : SIZE_MAX);
}

static size_t sum_rows(struct row *rows, size_t count, struct count_limits limits)
{
    size_t kept = 0;

    for (size_t at = 0, end; at < count; at = end) {
        end = end_of_phrase(rows, at, count);
        rows[at].count = end - at;
        if (is_within(limits, end - at))
            memmove(&rows[kept++], &rows[at], sizeof *rows);
    }
    return kept;
}

static void expect_group(struct row *rows, size_t count, const struct count_selection *selection,
                         struct output *out)
{
    qsort(rows, count, sizeof *rows, by_count);
    if (selection->top > 0 && selection->top < count) {
        rows += selection->reverse ? count - selection->top : 0;
        count = selection->top;
    }
    if (selection->order == ORDER_BY_WORD)
        qsort(rows, count, sizeof *rows, by_phrase);
    for (size_t i = 0; i < count; i++) {
        const struct row *row = &rows[selection->reverse ? count - 1 - i : i];
        output_format(out, "%s%s%s: %zu\n", row->group, selection->by != BY_NOTHING ? ": " : "",
                      row->phrase, row->count);
    }
}

static void expect_counts(const struct corpus *corpus, const struct query *query, struct row *rows,
                          struct output *out)
{
    const struct count_selection *selection = &query->selection;
    const size_t count =
        sum_rows(rows, list_rows(corpus, query, selection->by, rows), selection->limits);

    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && strcmp(rows[end].group, rows[at].group) == 0)
            end++;
        expect_group(rows + at, end - at, selection, out);
    }
}

static void expect_lines(const struct corpus *corpus, const struct query *query, struct row *rows,
                         struct output *out)
{
    const size_t count = list_rows(corpus, query, BY_NOTHING, rows);

    for (size_t at = 0, end; at < count; at = end) {
        end = end_of_phrase(rows, at, count);
        if (!is_within(query->selection.limits, end - at))
            continue;
        output_format(out, "%s:", rows[at].phrase);
        for (const struct row *row = rows + at; row < rows + end; row++) {
            if (row == rows + at || row[-1].file != row->file)
                output_format(out, " %s:%zu", files[row->file].groups[BY_FILE], row->line);
            else if (row[-1].line != row->line)
                output_format(out, ",%zu", row->line);
        }
        output_char(out, '\n');
    }
}

static void fail_on_message(void *context, const char *file, const struct error *err)
{
    (void)context;
    ck_abort_msg("%s: %s", file, err->text);
}

static void ignore_progress(void *context, size_t bytes)
{
    (void)context;
    (void)bytes;
}

static void assert_same(struct output *found, const struct output *expected,
                        const struct word_plan *plan)
{
    ck_assert_msg(expected->len > 0 && word_compare(output_text(found), output_text(expected)) == 0,
                  "with %u threads and chunks of %zu", plan->workers, plan->chunk_bytes);
    output_free(found);
}

static void check_counts(const struct word_plan *plan, const struct word_filter *filter,
                         const struct query *query, const struct output *expected)
{
    struct output out = output_in_memory();
    struct word_counts counts;
    struct error err;

    ck_assert(word_counts_from_text(&counts, plan, filter, &query->selection, &err));
    word_counts_write(&counts, FORMAT_TEXT, &out);
    assert_same(&out, expected, plan);
    word_counts_free(&counts);
}

static void check_lines(const struct word_plan *plan, const struct word_filter *filter,
                        const struct query *query, const struct output *expected)
{
    const struct word_index_style style = {.with_files = true, .limits = query->selection.limits};
    struct output out = output_in_memory();
    struct word_index index;
    struct error err;

    ck_assert(word_index_build(&index, &style, plan, filter, &err) &&
              word_index_write(&index, plan->workers, &out, &err));
    assert_same(&out, expected, plan);
    word_index_free(&index);
}

static void prepare(const struct query *query, struct word_syntax *syntax,
                    struct word_filter *filter, struct word_needles *needles)
{
    struct error err;

    *syntax = (struct word_syntax){.rule = word_rule_for(WORD_LETTERS)};
    *filter = (struct word_filter){.spelling.fold = true, .has_runs = query->ngram > 1};
    if (query->takes_tagged) {
        syntax->pattern = word_pattern_compile(span_of("(<)(?<tag>\\w+)>"), true, &err);
        ck_assert(syntax->pattern != NULL &&
                  word_pattern_choose_group(syntax->pattern, "tag", &err));
    }
    if (query->stop != NULL)
        ck_assert(word_filter_add_word(filter, &filter->stopped, span_of(query->stop), &err));
    if (query->find != NULL) {
        ck_assert(word_filter_add_word(filter, &filter->kept, span_of(query->find), &err) &&
                  word_needles_add(needles, span_of(query->find)));
        syntax->needles = needles;
    }
}

START_TEST(counts_and_lines_match_a_plain_sort)
{
    static const struct {
        unsigned workers;
        size_t chunk_bytes;
    } shares[] = {{1, USUAL_CHUNK_BYTES}, {1, 3}, {2, 17}, {3, 64}, {7, 1000}};
    const struct query *query = &queries[_i];
    struct corpus *corpus = enter_corpus((uint64_t)_i);
    struct row *rows = calloc(WORDS, sizeof *rows);
    struct output counts = output_in_memory(), lines = output_in_memory();
    struct word_plan plan = {
        .files.operands = corpus->operands,
        .ngram = query->ngram,
        .observer = {fail_on_message, fail_on_message, ignore_progress, NULL},
    };
    struct word_filter filter;
    struct word_needles needles = {0};

    ck_assert_ptr_nonnull(rows);
    expect_counts(corpus, query, rows, &counts);
    expect_lines(corpus, query, rows, &lines);
    prepare(query, &plan.syntax, &filter, &needles);
    for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++) {
        for (size_t i = 0; i < COUNT(shares); i++) {
            plan.syntax.kernels = word_simd_for(level);
            plan.workers = shares[i].workers;
            plan.chunk_bytes = shares[i].chunk_bytes;
            check_counts(&plan, &filter, query, &counts);
            check_lines(&plan, &filter, query, &lines);
        }
    }
    word_pattern_free(plan.syntax.pattern);
    word_filter_free(&filter);
    output_free(&counts);
    output_free(&lines);
    free(rows);
    remove_corpus(corpus);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, counts_and_lines_match_a_plain_sort, queries);
}
