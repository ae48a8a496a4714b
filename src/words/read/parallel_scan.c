#include "words/read/parallel_scan.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "words/read/ngrams.h"
#include "words/read/source.h"
#include "words/scan/urls.h"
#include "words/unicode.h"

enum { LONGEST_SPIN_NS = 100000 };

struct worker {
    struct parallel_scan *scan;
    unsigned index;
    struct word_finder *finder;
    struct word_matcher *url_matcher;
    struct word_ngrams *ngrams;
    struct chunk_room room;
    struct word_chunk chunk;
    bool chunk_is_new; /* to the sink */

    pthread_mutex_t lock; /* over the file that this worker opened, which others may read too */
    struct output name;
    struct word_source source;
};

struct parallel_scan {
    const struct word_plan *plan;
    const struct word_sink *sink;
    struct chunking chunking;
    struct worker *workers;
    atomic_bool lacks_memory;
    atomic_size_t notes[NOTE_COUNT];

    pthread_mutex_t lock; /* over the rest */
    struct word_paths paths;
    size_t files;
};

static size_t line_at(const struct worker *worker, size_t offset)
{
    const struct word_simd *kernels = worker->scan->plan->syntax.kernels;

    return worker->chunk.line + kernels->count_newlines(worker->chunk.text.text, offset);
}

static bool feed_sink(void *context, const struct word_chunk *chunk, bool is_new,
                      const struct batch *batch)
{
    const struct worker *worker = context;
    const struct word_sink *sink = worker->scan->sink;

    if (is_new && sink->begin_chunk != NULL &&
        !sink->begin_chunk(sink->context, worker->index, chunk))
        return false;
    return sink->take_words == NULL || sink->take_words(sink->context, worker->index, batch);
}

static bool take_words(void *context, const struct batch *batch)
{
    struct worker *worker = context;
    const bool is_new = worker->chunk_is_new;

    worker->chunk_is_new = false;
    return worker->ngrams != NULL ? word_ngrams_add(worker->ngrams, batch)
                                  : feed_sink(worker, &worker->chunk, is_new, batch);
}

static void give_up(void *context, size_t offset, const struct error *cause)
{
    const struct worker *worker = context;
    struct error err;

    error_format(&err, line_at(worker, offset), "the pattern gave up on the rest of this line: %s",
                 cause->text);
    word_tell_fault(&worker->scan->plan->observer, worker->chunk.file, &err);
}

/* Left until a worker has text, as there may be many more workers than chunks. */
static bool allocate_finders(struct worker *worker)
{
    const struct word_plan *plan = worker->scan->plan;
    const struct word_ngram_plan ngram_plan = {plan->ngram, plan->parts != 0 || plan->urls != NULL,
                                               worker->scan->sink->needs_whole_lines, feed_sink,
                                               worker};

    return (worker->finder = word_finder_new(&plan->syntax)) != NULL &&
           (plan->urls == NULL || (worker->url_matcher = word_matcher_new(plan->urls)) != NULL) &&
           (plan->ngram <= 1 || (worker->ngrams = word_ngrams_new(&ngram_plan)) != NULL);
}

static bool blank_urls(struct worker *worker, struct span *searched)
{
    const struct word_plan *plan = worker->scan->plan;
    char *copy = output_reserve(&worker->room.masked, searched->len + TEXT_PADDING);

    if (copy == NULL)
        return false;
    if (copy != searched->text)
        searched->text = memcpy(copy, searched->text, searched->len + TEXT_PADDING);
    return word_urls_blank(worker->url_matcher, plan->syntax.kernels, copy, searched->len,
                           word_plan_blank(plan));
}

static bool find_words(struct worker *worker, struct span searched, size_t *first_invalid)
{
    const struct find_handler handler = {take_words, give_up, worker};

    worker->chunk_is_new = true;
    if (worker->ngrams != NULL)
        word_ngrams_begin(worker->ngrams, &worker->chunk, searched);
    return word_finder_run(worker->finder, searched, &handler, first_invalid) &&
           (worker->ngrams == NULL || word_ngrams_end(worker->ngrams));
}

static bool search(struct worker *worker, struct worker *owner, struct span searched)
{
    const struct span text = worker->chunk.text;
    size_t invalid;

    if (worker->scan->sink->take_words == NULL)
        return feed_sink(worker, &worker->chunk, true, NULL);
    if ((worker->finder == NULL && !allocate_finders(worker)) ||
        (worker->url_matcher != NULL && !blank_urls(worker, &searched)) ||
        !find_words(worker, searched, &invalid))
        return false;

    if (invalid < text.len && searched.text != text.text) /* It may be only a blank. */
        invalid = word_unicode_valid_prefix(text.text, text.len);
    if (invalid < text.len) {
        const size_t line = line_at(worker, invalid);
        pthread_mutex_lock(&owner->lock);
        owner->source.invalid_line = MIN(owner->source.invalid_line, line);
        pthread_mutex_unlock(&owner->lock);
    }
    return true;
}

/* Reading a chunk takes less time than it takes to put a thread to sleep and wake it. */
static void lock_soon(pthread_mutex_t *lock)
{
    if (pthread_mutex_trylock(lock) == 0)
        return;
    for (const int64_t end_ns = clock_now_ns() + LONGEST_SPIN_NS; clock_now_ns() < end_ns;)
        if (pthread_mutex_trylock(lock) == 0)
            return;
    pthread_mutex_lock(lock);
}

/* Takes chunks from the file that `owner` has open until there are none. */
static void drain(struct worker *worker, struct worker *owner)
{
    struct parallel_scan *scan = worker->scan;

    for (bool more = true; more && !scan->lacks_memory;) {
        struct span searched;

        lock_soon(&owner->lock);
        more = word_source_next(&owner->source, &worker->room, &worker->chunk, &searched);
        pthread_mutex_unlock(&owner->lock);
        if (more ? !search(worker, owner, searched)
                 : !output_ok(&worker->room.text) || !output_ok(&worker->room.masked))
            scan->lacks_memory = true;
    }
}

static void close_source(struct worker *worker)
{
    const enum source_note note = word_source_close(&worker->source);

    if (note != NOTE_NONE)
        worker->scan->notes[note]++;
}

/* Gives the next file's number, and copies its name. */
static enum path_kind take_path(struct parallel_scan *scan, struct output *name, size_t *number)
{
    const struct word_sink *sink = scan->sink;
    const char *path;

    lock_soon(&scan->lock);

    const enum path_kind kind = word_paths_next(&scan->paths, &path);
    if (kind != PATH_END) {
        output_bytes(name, path, strlen(path) + 1);
        *number = scan->files++;
        if (!output_ok(name) || (sink->add_file != NULL && !sink->add_file(sink->context, path)))
            scan->lacks_memory = true;
    }
    pthread_mutex_unlock(&scan->lock);
    return scan->lacks_memory ? PATH_END : kind;
}

/* Others come to a worker's file only once the paths have run out. So if there is another path,
 * nobody is using the last file; if not, that stays open until all have finished. */
static bool open_next(struct worker *worker)
{
    struct parallel_scan *scan = worker->scan;
    struct word_source *source = &worker->source;
    struct output name = output_in_memory();
    size_t number = 0;

    pthread_mutex_lock(&worker->lock);
    const enum path_kind kind = take_path(scan, &name, &number);
    if (kind != PATH_END) {
        close_source(worker);
        output_free(&worker->name);
        worker->name = name;
        source->name = name.data;
        source->number = number;
        source->in_tree = kind == PATH_FOUND;
        word_source_open(source, &scan->chunking);
    } else {
        output_free(&name);
    }
    pthread_mutex_unlock(&worker->lock);
    return kind != PATH_END;
}

static void work(void *context, unsigned index)
{
    struct parallel_scan *scan = context;
    struct worker *worker = &scan->workers[index];
    const unsigned count = scan->plan->workers;

    while (!scan->lacks_memory && open_next(worker))
        drain(worker, worker);
    /* Runs of words cross chunks, so with those each file has only one reader. */
    for (unsigned i = 1; i < count && scan->plan->ngram <= 1; i++)
        drain(worker, &scan->workers[(index + i) % count]);
    word_finder_free(worker->finder);
    word_matcher_free(worker->url_matcher);
    word_ngrams_free(worker->ngrams);
    output_free(&worker->room.text);
    output_free(&worker->room.masked);
}

static void tell_notes(const struct parallel_scan *scan)
{
    size_t counts[NOTE_COUNT];

    for (size_t note = 0; note < NOTE_COUNT; note++)
        counts[note] = scan->notes[note];
    word_source_tell_notes(&scan->plan->observer, counts);
}

bool word_parallel_scan_run(const struct word_plan *plan, const struct word_sink *sink)
{
    const bool whole_lines = sink->needs_whole_lines || plan->parts != 0 ||
                             plan->syntax.pattern != NULL || plan->urls != NULL;
    struct parallel_scan scan = {
        .plan = plan,
        .sink = sink,
        .chunking = {plan->chunk_bytes, plan->encoding, whole_lines ? NULL : &plan->syntax.rule,
                     plan->syntax.kernels, plan->observer.progress, plan->observer.context},
        .workers = calloc(plan->workers, sizeof(struct worker)),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };

    if (scan.workers == NULL)
        return false;
    scan.paths = word_paths_start(&plan->files, &plan->observer);
    for (unsigned i = 0; i < plan->workers; i++) {
        struct worker *worker = &scan.workers[i];
        worker->scan = &scan;
        worker->index = i;
        worker->room.text = worker->room.masked = worker->name = output_in_memory();
        worker->source.plan = plan;
        pthread_mutex_init(&worker->lock, NULL);
    }
    threads_run(plan->workers, work, &scan);
    for (unsigned i = 0; i < plan->workers; i++) {
        close_source(&scan.workers[i]);
        output_free(&scan.workers[i].name);
        pthread_mutex_destroy(&scan.workers[i].lock);
    }
    tell_notes(&scan);
    pthread_mutex_destroy(&scan.lock);
    word_paths_free(&scan.paths);
    free(scan.workers);
    return !scan.lacks_memory;
}
