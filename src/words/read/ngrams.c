/* The words are copied into one buffer with a joiner after each, so a run is a stretch of that
 * buffer, and runs overlap. The last N - 1 words wait there for the next batch. */
#include "words/read/ngrams.h"

#include <stdlib.h>

#include "base/output.h"
#include "words/lines.h"
#include "words/simd/simd.h"

enum { MOST_WORDS = NGRAM_MAX_WORDS + BATCH_MAX_WORDS, SHORT_COPY = 16 };

/* The line of a waiting word whose chunk has gone. */
struct saved_line {
    size_t number;
    struct output text;
};

struct word_ngrams {
    struct word_ngram_plan plan;
    const struct word_simd *kernels;
    struct word_chunk chunk;
    struct span searched;
    bool chunk_is_new;
    bool line_is_empty;                /* so far, where the chunk starts */
    size_t next_empty_line, next_edge; /* offsets, or SIZE_MAX for none */

    /* Word i starts at starts[i] in `joined`. The first `saved_count` are from earlier chunks. */
    struct output joined;
    size_t count, saved_count;
    size_t first_unbroken; /* No run may start before this word and reach a new one. */
    uint32_t starts[MOST_WORDS + 1], origins[MOST_WORDS], origin_ends[MOST_WORDS];
    struct saved_line saved[NGRAM_MAX_WORDS];

    struct {
        size_t count;
        uint32_t starts[BATCH_MAX_WORDS], ends[BATCH_MAX_WORDS];
        uint32_t origins[BATCH_MAX_WORDS], origin_ends[BATCH_MAX_WORDS];
    } runs;
};

struct word_ngrams *word_ngrams_new(const struct word_ngram_plan *plan)
{
    struct word_ngrams *ngrams = calloc(1, sizeof *ngrams);

    if (ngrams == NULL)
        return NULL;
    ngrams->plan = *plan;
    ngrams->chunk.file_number = SIZE_MAX;
    ngrams->joined = output_in_memory();
    for (size_t i = 0; i < NGRAM_MAX_WORDS; i++)
        ngrams->saved[i].text = output_in_memory();
    return ngrams;
}

void word_ngrams_free(struct word_ngrams *ngrams)
{
    if (ngrams == NULL)
        return;
    output_free(&ngrams->joined);
    for (size_t i = 0; i < NGRAM_MAX_WORDS; i++)
        output_free(&ngrams->saved[i].text);
    free(ngrams);
}

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\f';
}

/* The LF of the first line from `at` that holds only spaces. */
static size_t find_empty_line(struct span text, size_t at, bool starts_line)
{
    for (;; starts_line = true) {
        while (starts_line && at < text.len && is_space(text.text[at]))
            at++;
        if (starts_line && at < text.len && text.text[at] == '\n')
            return at;

        const char *newline = memchr(text.text + at, '\n', text.len - at);
        if (newline == NULL)
            return SIZE_MAX;
        at = (size_t)(newline - text.text) + 1;
    }
}

static size_t find_edge(const struct word_ngrams *ngrams, size_t at)
{
    const struct span text = ngrams->searched;
    const char *edge =
        ngrams->plan.has_edges ? memchr(text.text + at, TEXT_EDGE, text.len - at) : NULL;

    return edge != NULL ? (size_t)(edge - text.text) : SIZE_MAX;
}

static size_t next_break(const struct word_ngrams *ngrams)
{
    return MIN(ngrams->next_empty_line, ngrams->next_edge);
}

/* For word `word`, which lies after the next break. */
static void pass_breaks(struct word_ngrams *ngrams, size_t word)
{
    const size_t at = ngrams->origins[word];

    ngrams->first_unbroken = word;
    if (ngrams->next_empty_line < at)
        ngrams->next_empty_line = find_empty_line(ngrams->searched, at, false);
    if (ngrams->next_edge < at)
        ngrams->next_edge = find_edge(ngrams, at);
}

static void drop_words(struct word_ngrams *ngrams, size_t dropped)
{
    const size_t kept = ngrams->count - dropped, saved = MIN(dropped, ngrams->saved_count);
    const uint32_t bytes = ngrams->starts[dropped];

    if (dropped == 0)
        return;
    ngrams->joined.len -= bytes;
    memmove(ngrams->joined.data, ngrams->joined.data + bytes, ngrams->joined.len);
    for (size_t i = 0; i <= kept; i++)
        ngrams->starts[i] = ngrams->starts[dropped + i] - bytes;
    memmove(ngrams->origins, ngrams->origins + dropped, kept * sizeof(uint32_t));
    memmove(ngrams->origin_ends, ngrams->origin_ends + dropped, kept * sizeof(uint32_t));
    ngrams->saved_count -= saved;
    for (size_t i = 0; i < ngrams->saved_count; i++)
        swap_items(ngrams->saved, sizeof *ngrams->saved, i, saved + i);
    ngrams->count = kept;
    ngrams->first_unbroken = 0;
}

void word_ngrams_begin(struct word_ngrams *ngrams, const struct word_chunk *chunk,
                       struct span searched)
{
    if (chunk->file_number != ngrams->chunk.file_number) {
        drop_words(ngrams, ngrams->count);
        ngrams->line_is_empty = true;
    }
    ngrams->chunk = *chunk;
    ngrams->searched = searched;
    ngrams->chunk_is_new = true;
    ngrams->next_empty_line = find_empty_line(searched, 0, ngrams->line_is_empty);
    ngrams->next_edge = find_edge(ngrams, 0);
}

static bool append_words(struct word_ngrams *ngrams, const struct batch *words)
{
    const struct batch batch = *words;
    uint32_t *starts = ngrams->starts + ngrams->count;
    size_t bytes = batch.count, at = ngrams->joined.len;

    for (size_t i = 0; i < batch.count; i++)
        bytes += batch.ends[i] - batch.starts[i];
    if (at + bytes > UINT32_MAX || output_reserve(&ngrams->joined, bytes + TEXT_PADDING) == NULL)
        return false;

    char *joined = ngrams->joined.data;
    for (size_t i = 0; i < batch.count; i++) {
        const struct span word = batch_word(&batch, i);

        memcpy(joined + at, word.text, SHORT_COPY);
        if (UNLIKELY(word.len > SHORT_COPY))
            memcpy(joined + at, word.text, word.len);
        at += word.len;
        joined[at++] = NGRAM_JOINER;
        starts[i + 1] = (uint32_t)at;
    }
    ngrams->joined.len = at;
    memcpy(ngrams->origins + ngrams->count, batch.origins, batch.count * sizeof(uint32_t));
    memcpy(ngrams->origin_ends + ngrams->count, batch.origin_ends, batch.count * sizeof(uint32_t));
    ngrams->count += batch.count;
    return true;
}

/* Lists the runs that start at the words from `first` up to `end`. */
static void list_runs(struct word_ngrams *ngrams, size_t first, size_t end)
{
    const size_t words = ngrams->plan.words, at = ngrams->runs.count, count = end - first;

    memcpy(ngrams->runs.starts + at, ngrams->starts + first, count * sizeof(uint32_t));
    memcpy(ngrams->runs.origins + at, ngrams->origins + first, count * sizeof(uint32_t));
    memcpy(ngrams->runs.origin_ends + at, ngrams->origin_ends + first + words - 1,
           count * sizeof(uint32_t));
    for (size_t i = 0; i < count; i++)
        ngrams->runs.ends[at + i] = ngrams->starts[first + words + i] - 1;
    ngrams->runs.count += count;
}

static bool hand_over(struct word_ngrams *ngrams, const struct word_chunk *chunk, bool is_new)
{
    const struct batch runs = {ngrams->joined.data,  ngrams->runs.starts,      ngrams->runs.ends,
                               ngrams->runs.origins, ngrams->runs.origin_ends, ngrams->runs.count,
                               ngrams->kernels};

    ngrams->runs.count = 0;
    return ngrams->plan.take(ngrams->plan.context, chunk, is_new, &runs);
}

/* A run that starts in an earlier chunk goes out alone, with its first line for a chunk. */
static bool hand_over_saved(struct word_ngrams *ngrams, size_t first)
{
    const struct saved_line *line = &ngrams->saved[first];
    struct word_chunk chunk = ngrams->chunk;

    chunk.text = (struct span){line->text.data, line->text.len};
    chunk.line = line->number;
    list_runs(ngrams, first, first + 1);
    ngrams->runs.origin_ends[0] = (uint32_t)line->text.len;
    return hand_over(ngrams, &chunk, true);
}

/* Takes the runs among the unbroken words before `end`. */
static bool take_runs(struct word_ngrams *ngrams, size_t end)
{
    const size_t words = ngrams->plan.words;
    size_t first = ngrams->first_unbroken;

    for (; first < ngrams->saved_count && first + words <= end; first++)
        if (!hand_over_saved(ngrams, first))
            return false;
    if (first + words <= end)
        list_runs(ngrams, first, end - words + 1);
    return true;
}

bool word_ngrams_add(struct word_ngrams *ngrams, const struct batch *words)
{
    const size_t waiting = ngrams->plan.words - 1;
    size_t word = ngrams->count;

    ngrams->kernels = words->kernels;
    if (!append_words(ngrams, words))
        return false;
    for (;;) {
        const size_t limit = next_break(ngrams), count = ngrams->count;

        while (word < count && ngrams->origins[word] <= limit)
            word++;
        if (!take_runs(ngrams, word))
            return false;
        if (word == count)
            break;
        pass_breaks(ngrams, word);
    }
    if (ngrams->runs.count > 0) {
        if (!hand_over(ngrams, &ngrams->chunk, ngrams->chunk_is_new))
            return false;
        ngrams->chunk_is_new = false;
    }
    drop_words(ngrams, MAX(ngrams->first_unbroken, word - MIN(word, waiting)));
    return true;
}

static bool save_line(struct word_ngrams *ngrams, size_t word)
{
    const struct span text = ngrams->chunk.text;
    const size_t origin = ngrams->origins[word];
    struct saved_line *saved = &ngrams->saved[word];

    saved->number = ngrams->chunk.line + ngrams->kernels->count_newlines(text.text, origin);
    output_clear(&saved->text);
    ngrams->origins[word] = 0;
    if (ngrams->plan.keeps_lines) {
        const struct span line = line_around(text, origin);
        output_span(&saved->text, line);
        ngrams->origins[word] = (uint32_t)(text.text + origin - line.text);
    }

    char *padding = output_reserve(&saved->text, TEXT_PADDING);
    return padding != NULL && memset(padding, 0, TEXT_PADDING) != NULL;
}

bool word_ngrams_end(struct word_ngrams *ngrams)
{
    const struct span text = ngrams->searched;
    size_t len = text.len;

    while (len > 0 && is_space(text.text[len - 1]))
        len--;
    if (len > 0)
        ngrams->line_is_empty = text.text[len - 1] == '\n';
    if (next_break(ngrams) != SIZE_MAX)
        drop_words(ngrams, ngrams->count);
    for (; ngrams->saved_count < ngrams->count; ngrams->saved_count++)
        if (!save_line(ngrams, ngrams->saved_count))
            return false;
    return true;
}
