/* A word's occurrences are spread over shards and spellings. Each of those lists is in order, so a
 * heap merges them. Runs of words are formatted on several threads and written in order. */
#include <stdatomic.h>
#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"
#include "base/pool.h"
#include "words/formats/digits.h"
#include "words/index/index.h"

/* In bytes of postings. A run beyond the second is written directly, not held in memory. */
enum { USUAL_RUN = 1 << 15, LONGEST_HELD_RUN = 1 << 19, RUNS_PER_WORKER = 4 };
enum { STRETCH_BYTES = 4096 };

struct cursor {
    uint64_t place;
    uint32_t column, len; /* with context */
    struct word_postings_reader reader;
    const struct kept_line *lines, *line; /* NULL without context */
};

struct run {
    const struct word_index *index;
    size_t first, end; /* entries */
    bool is_held;
    struct output text, word;
    struct cursor *heap;
    size_t heap_size, heap_capacity;
    bool lacks_memory;
};

struct writer {
    struct run *runs;
    struct output *out;
    atomic_bool stopped;
    bool lacks_memory;
};

static const struct word_postings *postings_of(const struct word_index *index,
                                               const struct entry *entry)
{
    return &index->shards[entry->origin].words[entry->value].postings;
}

static bool advance(struct cursor *cursor)
{
    const uint64_t number = word_postings_next(&cursor->reader);

    if (cursor->lines == NULL || number == 0) {
        cursor->place += number;
        return number != 0;
    }
    cursor->line = &cursor->lines[number - 1];
    cursor->place = cursor->line->place;
    cursor->column = (uint32_t)word_postings_next(&cursor->reader);
    cursor->len = (uint32_t)word_postings_next(&cursor->reader);
    return true;
}

static bool is_before(const void *first, const void *second)
{
    const struct cursor *a = first, *b = second;

    return a->place != b->place ? a->place < b->place : a->column < b->column;
}

static void sift_down(struct cursor *heap, size_t size, size_t at)
{
    heap_sift_down(heap, size, at, (struct heap_order){sizeof *heap, is_before});
}

static bool start_merging(struct run *run, const struct entry *entries, size_t count)
{
    struct cursor *heap = array_reserve(run->heap, &run->heap_capacity, count, sizeof *heap);

    if (heap == NULL)
        return false;
    run->heap = heap;
    run->heap_size = 0;
    for (size_t i = 0; i < count; i++) {
        const struct word_postings *postings = postings_of(run->index, &entries[i]);
        heap[run->heap_size] =
            (struct cursor){.reader = {postings->first, postings->end},
                            .lines = run->index->shards[entries[i].origin].lines};
        run->heap_size += advance(&heap[run->heap_size]);
    }
    for (size_t i = run->heap_size / 2; i-- > 0;)
        sift_down(heap, run->heap_size, i);
    return true;
}

/* For after the first cursor has moved on, or ended. */
static void reorder(struct run *run, bool has_more)
{
    if (!has_more)
        run->heap[0] = run->heap[--run->heap_size];
    sift_down(run->heap, run->heap_size, 0);
}

static uint64_t line_of(uint64_t place)
{
    return place % (UINT64_C(1) << PLACE_LINE_BITS);
}

static struct span file_of(const struct run *run, uint64_t place)
{
    return run->index->files[place >> PLACE_LINE_BITS];
}

/* Writes the first cursor's lines after `written`, each behind `separator`, until it has passed
 * `last` or used up some room. Returns the last place written. */
static uint64_t write_stretch(struct run *run, uint64_t written, uint64_t last,
                              struct span separator, struct output *out)
{
    const size_t line_bytes = separator.len + NUMBER_DIGITS_MAX;
    char *room = output_reserve(out, STRETCH_BYTES + line_bytes);
    struct word_postings_reader reader = run->heap[0].reader;
    uint64_t place = run->heap[0].place, step;

    if (room == NULL)
        return written;

    const char *end = room + STRETCH_BYTES;
    do {
        if (place != written) {
            if (separator.len == 1)
                *room = separator.text[0];
            else
                memcpy(room, separator.text, separator.len);
            room = digits_format(room + separator.len, line_of(place));
        }
        written = place;
        step = word_postings_next(&reader);
        place += step;
    } while (step != 0 && place <= last && room < end);
    output_commit(out, room);

    run->heap[0].reader = reader;
    run->heap[0].place = place;
    reorder(run, step != 0);
    return written;
}

/* The lines of the first file that is left, each once, with `separator` between them. */
static void write_lines(struct run *run, struct span separator, struct output *out)
{
    const struct cursor *heap = run->heap;
    uint64_t written = heap[0].place;
    const uint64_t end_of_file = written | ((UINT64_C(1) << PLACE_LINE_BITS) - 1);

    output_uint(out, line_of(written));
    while (run->heap_size > 0 && heap[0].place <= end_of_file && output_ok(out)) {
        uint64_t last = end_of_file;
        for (size_t child = 1; child < MIN(run->heap_size, 3); child++)
            last = MIN(last, heap[child].place);
        written = write_stretch(run, written, last, separator, out);
    }
}

static void write_text(struct run *run, struct span word, struct output *out)
{
    const bool with_files = run->index->style.with_files;

    word_field_write_word(out, FORMAT_TEXT, word);
    output_char(out, ':');
    while (run->heap_size > 0 && output_ok(out)) {
        output_char(out, ' ');
        if (with_files) {
            output_span(out, file_of(run, run->heap[0].place));
            output_char(out, ':');
        }
        write_lines(run, span_of(with_files ? "," : " "), out);
    }
    output_char(out, '\n');
}

/* The start of a record of tsv or JSON, up to its line. */
static void write_word_and_file(const struct run *run, struct span word, struct output *out)
{
    const enum word_format format = run->index->style.format;

    output_string(out, format == FORMAT_JSON ? "{\"word\":" : "");
    word_field_write_word(out, format, word);
    output_string(out, format == FORMAT_JSON ? ",\"file\":" : "\t");
    output_span(out, file_of(run, run->heap[0].place));
    output_char(out, format == FORMAT_JSON ? ',' : '\t');
}

static void write_tsv(struct run *run, struct span word, struct output *out)
{
    while (run->heap_size > 0 && output_ok(out)) {
        output_clear(&run->word);
        output_char(&run->word, '\n');
        write_word_and_file(run, word, &run->word);
        if (!output_ok(&run->word))
            break;
        output_span(out, span_after(output_text(&run->word), 1));
        write_lines(run, output_text(&run->word), out);
        output_char(out, '\n');
    }
    run->lacks_memory |= !output_ok(&run->word);
}

static void write_json(struct run *run, struct span word, struct output *out)
{
    while (run->heap_size > 0 && output_ok(out)) {
        write_word_and_file(run, word, out);
        output_string(out, "\"lines\":[");
        write_lines(run, span_of(","), out);
        output_string(out, "]}\n");
    }
}

static void write_contexts(struct run *run, struct span word, struct output *out)
{
    static const struct {
        const char *line, *column, *text, *end;
    } labels[] = {
        [FORMAT_TEXT] = {":", ":", ": ", "\n"},
        [FORMAT_TSV] = {"", "\t", "\t", "\n"},
        [FORMAT_JSON] = {"\"line\":", ",\"column\":", ",\"text\":", "}\n"},
    };
    const enum word_format format = run->index->style.format;

    for (; run->heap_size > 0 && output_ok(out); reorder(run, advance(run->heap))) {
        const struct cursor *first = &run->heap[0];
        const struct span line = first->line->text;
        struct span found = span_after(line, MIN(first->column - 1, line.len));

        found.len = MIN(found.len, first->len); /* A run of words may go on in the next line. */
        if (format == FORMAT_TEXT)
            output_span(out, file_of(run, first->place));
        else
            write_word_and_file(run, word, out);
        output_string(out, labels[format].line);
        output_uint(out, line_of(first->place));
        output_string(out, labels[format].column);
        output_uint(out, first->column);
        output_string(out, labels[format].text);
        word_excerpt_write(out, format, run->index->style.excerpt, line, found);
        output_string(out, labels[format].end);
    }
}

/* A rare word costs three cache misses, the second of which gives the address of the third. */
static ALWAYS_INLINE void fetch_ahead(const struct word_index *index, size_t at)
{
    const struct entry *entries = index->words.entries;
    const size_t last = index->words.count - 1;

    __builtin_prefetch(postings_of(index, &entries[MIN(at + AHEAD, last)]));
    __builtin_prefetch(entries[MIN(at + AHEAD, last)].text);
    __builtin_prefetch(postings_of(index, &entries[MIN(at + AHEAD / 2, last)])->first);
}

static void write_run(struct run *run, struct output *out)
{
    static void (*const writers[])(struct run *, struct span, struct output *) = {
        [FORMAT_TEXT] = write_text, [FORMAT_TSV] = write_tsv, [FORMAT_JSON] = write_json};
    const struct word_index *index = run->index;

    for (size_t at = run->first, end; at < run->end && output_ok(out) && !run->lacks_memory;
         at = end) {
        const struct entry *entry = &index->words.entries[at];

        end = word_list_next_word(&index->words, at);
        fetch_ahead(index, at);
        if (!start_merging(run, entry, end - at))
            run->lacks_memory = true;
        else if (index->style.with_context)
            write_contexts(run, entry_word(entry), out);
        else
            writers[index->style.format](run, entry_word(entry), out);
    }
}

static void format_run(void *context, size_t slot, unsigned worker)
{
    struct run *run = &((struct writer *)context)->runs[slot];

    (void)worker;
    if (run->is_held)
        write_run(run, &run->text);
}

static void finish_run(void *context, size_t slot, bool idle)
{
    struct writer *writer = context;
    struct run *run = &writer->runs[slot];

    (void)idle;
    if (writer->stopped)
        return;
    if (!run->is_held)
        write_run(run, writer->out);
    else if (!run->lacks_memory)
        output_append(writer->out, &run->text);
    output_clear(&run->text);
    writer->lacks_memory = run->lacks_memory;
    writer->stopped = run->lacks_memory || !output_ok(writer->out);
}

/* Returns the end of the run. */
static size_t plan_run(struct run *run, size_t first)
{
    const struct word_list *words = &run->index->words;
    size_t bytes = 0, at = first;

    while (at < words->count && bytes < USUAL_RUN)
        for (const size_t end = word_list_next_word(words, at); at < end; at++)
            bytes += postings_of(run->index, &words->entries[at])->bytes;
    run->first = first;
    run->end = at;
    run->is_held = bytes <= LONGEST_HELD_RUN;
    return at;
}

bool word_index_write(const struct word_index *index, unsigned workers, struct output *out,
                      struct error *err)
{
    /* Context and tsv repeat text of any length, so the postings do not bound their size. */
    const bool shared =
        workers > 1 && !index->style.with_context && index->style.format != FORMAT_TSV;
    const size_t slots = shared ? (size_t)workers * RUNS_PER_WORKER : 1;
    struct writer writer = {.runs = calloc(slots, sizeof(struct run)), .out = out};

    if (writer.runs == NULL)
        return error_no_memory(err);
    for (size_t i = 0; i < slots; i++)
        writer.runs[i] = (struct run){.index = index,
                                      .end = index->words.count,
                                      .text = output_in_memory(),
                                      .word = output_in_memory()};

    struct pool *pool =
        shared ? pool_start(&(struct pool_plan){format_run, finish_run, &writer, slots, workers})
               : NULL;
    if (pool == NULL)
        finish_run(&writer, 0, true);
    for (size_t at = 0; pool != NULL && at < index->words.count && !writer.stopped;
         pool_submit(pool))
        at = plan_run(&writer.runs[pool_claim(pool)], at);
    pool_stop(pool);

    for (size_t i = 0; i < slots; i++) {
        output_free(&writer.runs[i].text);
        output_free(&writer.runs[i].word);
        free(writer.runs[i].heap);
    }
    free(writer.runs);
    return !writer.lacks_memory || error_no_memory(err);
}
