/* Sums files of counts. */
#include "words/count/counts.h"
#include "words/lines.h"
#include "words/read/parallel_scan.h"

enum { MOST_FAULTS_TOLD = 10 }; /* of one file, which may not hold counts at all */

struct merger {
    const struct word_observer *observer;
    struct word_tally *tally;
    struct count_record_reader reader;
    bool has_runs;
    bool warned_of_spaces, warned_of_groups;

    struct output file; /* the name of the one in hand, with a NUL */
    size_t records, quoted_records, faults;
};

/* A pattern can find such words, but more often something has gone wrong on the way here. */
static void warn_of_odd_word(struct merger *merger, struct span word, size_t line)
{
    struct error err;

    if (!merger->warned_of_spaces && span_trim(word).len != word.len) {
        merger->warned_of_spaces = true;
        error_format(&err, line, "the spaces round '%.*s' count as part of the word",
                     SPAN_ARGS(word));
        word_tell_warning(merger->observer, merger->file.data, &err);
    }
    if (!merger->warned_of_groups && merger->reader.format == FORMAT_TEXT &&
        memmem(word.text, word.len, ": ", 2) != NULL) {
        merger->warned_of_groups = true;
        error_format(&err, line,
                     "'%.*s' counts as one word; groups are read only from tsv and JSON",
                     SPAN_ARGS(word));
        word_tell_warning(merger->observer, merger->file.data, &err);
    }
}

static void end_file(struct merger *merger)
{
    struct error err;

    if (merger->records > 0 && merger->quoted_records == merger->records) {
        error_format(&err, 0,
                     "every word is in quotes, which count as part of it; save it without quoting");
        word_tell_warning(merger->observer, merger->file.data, &err);
    }
    if (merger->faults > MOST_FAULTS_TOLD) {
        error_format(&err, 0, "%zu bad lines in all were skipped%s", merger->faults,
                     merger->faults > merger->records
                         ? "; if this is text, wordfreq must count it first"
                         : "");
        word_tell_fault(merger->observer, merger->file.data, &err);
    }
    merger->records = merger->quoted_records = merger->faults = 0;
}

static bool begin_file(void *context, const char *file)
{
    struct merger *merger = context;

    end_file(merger);
    output_clear(&merger->file);
    output_bytes(&merger->file, file, strlen(file) + 1);
    return output_ok(&merger->file);
}

/* Gives NULL for lack of memory. */
static uint64_t *find_sum(struct merger *merger, const struct count_record *record)
{
    struct output *word = &merger->reader.word;

    for (size_t i = 0; merger->has_runs && i < word->len; i++)
        if (word->data[i] == ' ')
            word->data[i] = NGRAM_JOINER;
    if (!word_tally_enter(merger->tally, record->group, NO_LANGUAGE))
        return NULL;
    return word_vocabulary_value(word_tally_vocabulary(merger->tally), output_text(word));
}

static bool merge_chunk(void *context, unsigned worker, const struct word_chunk *chunk)
{
    struct merger *merger = context;
    struct span rest = chunk->text;

    (void)worker;
    for (size_t number = chunk->line; rest.len > 0; number++) {
        const struct span line = take_line(&rest);
        struct count_record record;
        struct error err;

        if (span_trim(line).len == 0)
            continue;
        if (word_count_record_read(&merger->reader, line, &record, &err)) {
            const struct span word = record.word;

            warn_of_odd_word(merger, word, number);
            merger->records++;
            merger->quoted_records +=
                word.len > 2 && word.text[0] == '"' && word.text[word.len - 1] == '"';

            uint64_t *sum = find_sum(merger, &record);
            if (sum == NULL)
                return false;
            if (word_count_add(sum, record.count, word, &err))
                continue;
        }
        if (!output_ok(&merger->reader.word) || !output_ok(&merger->reader.group))
            return false;
        err.line = number;
        if (++merger->faults <= MOST_FAULTS_TOLD)
            word_tell_fault(merger->observer, chunk->file, &err);
    }
    return true;
}

bool word_counts_from_records(struct word_counts *counts, const struct word_plan *plan,
                              const struct word_filter *filter,
                              const struct count_selection *selection, struct error *err)
{
    struct merger merger = {
        .observer = &plan->observer,
        .tally = word_tallies_new(1, filter),
        .reader = word_count_record_reader(selection->by),
        .has_runs = filter->has_runs,
        .file = output_in_memory(),
    };
    const struct word_sink sink = {.add_file = begin_file,
                                   .begin_chunk = merge_chunk,
                                   .context = &merger,
                                   .needs_whole_lines = true};
    struct word_plan alone = *plan;

    *counts = (struct word_counts){0};
    alone.workers = 1;

    const bool summed = merger.tally != NULL && word_parallel_scan_run(&alone, &sink);
    if (summed)
        end_file(&merger);

    const bool ok = summed ? word_counts_from_tallies(counts, merger.tally, 1, selection, err)
                           : error_no_memory(err);
    word_tallies_free(merger.tally, 1);
    word_count_record_reader_free(&merger.reader);
    output_free(&merger.file);
    return ok;
}
