#include "words/count/counts.h"

#include <stdlib.h>

#include "base/number.h"
#include "words/take_line.h"
#include "words/unicode.h"

struct merger {
    const struct word_parallel_scan_observer *observer;
    struct word_vocabulary vocabulary;
    struct output word;
    bool has_warned;
};

static bool add_count(uint64_t *sum, uint64_t count, struct span word, struct error *err)
{
    if (count > UINT64_MAX - *sum)
        return error_set(err, "the count of '%.*s' does not fit 64 bits", SPAN_ARGS(word));
    *sum += count;
    return true;
}

static bool sum_equal_words(struct word_list *counts, struct error *err)
{
    struct entry *entries = counts->entries;
    size_t kept = 0;

    for (size_t i = 0; i < counts->count; i++) {
        __builtin_prefetch(entries[MIN(i + AHEAD, counts->count - 1)].text);
        if (kept == 0 || !entry_same_word(&entries[kept - 1], &entries[i]))
            entries[kept++] = entries[i];
        else if (!add_count(&entries[kept - 1].value, entries[i].value, entry_word(&entries[i]),
                            err))
            return false;
    }
    counts->count = kept;
    return true;
}

static bool count_words(void *context, unsigned worker, const struct batch *batch)
{
    struct word_vocabulary *vocabularies = context;

    return word_vocabulary_count(&vocabularies[worker], batch);
}

bool word_counts_from_text(struct word_list *counts, const struct word_parallel_scan_plan *plan,
                           const struct word_filter *filter, struct error *err)
{
    struct word_vocabulary *vocabularies = calloc(plan->workers, sizeof *vocabularies);
    const struct word_parallel_scan_sink sink = {.take_words = count_words,
                                                 .context = vocabularies};

    *counts = (struct word_list){0};
    if (vocabularies == NULL)
        return error_no_memory(err);

    const bool ok = word_parallel_scan_run(plan, &sink) &&
                    word_list_gather(counts, vocabularies, plan->workers, filter, plan->workers);
    for (unsigned i = 0; i < plan->workers; i++)
        word_vocabulary_free(&vocabularies[i]);
    free(vocabularies);
    return ok ? sum_equal_words(counts, err) : error_no_memory(err);
}

static bool parse_line(struct span line, struct output *word, uint64_t *count, struct error *err)
{
    struct span field, digits;

    if (!span_split(line, '\t', &field, &digits) || field.len == 0)
        return error_set(err, "not a word, a tab and a count; --merge reads what -f tsv writes");
    if (!number_parse_uint(span_trim(digits), count))
        return error_set(err, "'%.*s' is not a count of at most 64 bits", SPAN_ARGS(digits));
    output_clear(word);
    if (!word_field_read_tsv(word, field, err))
        return false;
    return word_unicode_is_valid(output_text(word)) ||
           error_set(err, "the word is not UTF-8; see --encoding");
}

/* A pattern can find such words, but more often the file has been indented. */
static void warn_of_blanks(struct merger *merger, struct span word, const char *file, size_t line)
{
    struct error err;

    if (merger->has_warned || span_trim(word).len == word.len)
        return;
    merger->has_warned = true;
    error_format(&err, line, "the blanks round '%.*s' count as part of the word", SPAN_ARGS(word));
    merger->observer->warning(merger->observer->context, file, &err);
}

static bool merge_chunk(void *context, unsigned worker, const struct chunk *chunk)
{
    struct merger *merger = context;
    struct span rest = chunk->text;

    (void)worker;
    for (size_t number = chunk->line; rest.len > 0; number++) {
        const struct span line = take_line(&rest);
        struct error err;
        uint64_t count;

        if (span_trim(line).len == 0)
            continue;
        if (parse_line(line, &merger->word, &count, &err)) {
            const struct span word = output_text(&merger->word);
            uint64_t *sum = word.len > 0 ? word_vocabulary_value(&merger->vocabulary, word) : NULL;
            if (sum == NULL)
                return false;
            warn_of_blanks(merger, word, chunk->file, number);
            if (add_count(sum, count, word, &err))
                continue;
        }
        err.line = number;
        merger->observer->fault(merger->observer->context, chunk->file, &err);
    }
    return true;
}

bool word_counts_from_tsv(struct word_list *counts, const struct word_parallel_scan_plan *plan,
                          const struct word_filter *filter, struct error *err)
{
    struct merger merger = {.observer = &plan->observer, .word = output_in_memory()};
    const struct word_parallel_scan_sink sink = {
        .begin_chunk = merge_chunk, .context = &merger, .needs_whole_lines = true};
    struct word_parallel_scan_plan alone = *plan;

    *counts = (struct word_list){0};
    alone.workers = 1;

    const bool ok = word_parallel_scan_run(&alone, &sink) &&
                    word_list_gather(counts, &merger.vocabulary, 1, filter, 1);
    word_vocabulary_free(&merger.vocabulary);
    output_free(&merger.word);
    return ok ? sum_equal_words(counts, err) : error_no_memory(err);
}

bool word_counts_select(struct word_list *counts, const struct count_selection *selection,
                        struct error *err)
{
    size_t kept = 0;

    for (size_t i = 0; i < counts->count; i++)
        if (counts->entries[i].value >= selection->min_count)
            counts->entries[kept++] = counts->entries[i];
    counts->count = kept;
    if (selection->top == 0 && selection->order == ORDER_BY_WORD)
        return true;
    if (!word_list_sort_by_value(counts))
        return error_no_memory(err);
    if (selection->top > 0)
        counts->count = (size_t)MIN(counts->count, selection->top);
    return selection->order == ORDER_BY_COUNT || word_list_sort_by_word(counts) ||
           error_no_memory(err);
}

void word_counts_write(const struct word_list *counts, enum word_format format, struct output *out)
{
    static const char between[][16] = {
        [FORMAT_TEXT] = ": ", [FORMAT_TSV] = "\t", [FORMAT_JSON] = ",\"count\":"};
    const size_t between_len = strlen(between[format]);

    for (size_t i = 0; i < counts->count; i++) {
        __builtin_prefetch(counts->entries[MIN(i + AHEAD, counts->count - 1)].text);
        if (format == FORMAT_JSON)
            output_string(out, "{\"word\":");
        word_field_write_word(out, format, entry_word(&counts->entries[i]));

        char *room = output_reserve(out, sizeof *between + NUMBER_DIGITS_MAX);
        if (room == NULL)
            return;
        memcpy(room, between[format], sizeof *between);
        room = lane_format(room + between_len, counts->entries[i].value);
        if (format == FORMAT_JSON)
            *room++ = '}';
        *room++ = '\n';
        output_commit(out, room);
    }
}
