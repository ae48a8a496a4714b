#include "words/files/parallel_scan.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "words/files/source.h"
#include "words/unicode.h"

enum { LONGEST_SPIN_NS = 100000 };

struct worker {
    struct parallel_scan *scan;
    unsigned index;
    struct word_finder *finder;
    struct chunk_room room;
    struct chunk chunk;

    pthread_mutex_t lock; /* over the file that this worker opened, which others may read too */
    struct output name;
    struct word_source source;
};

struct parallel_scan {
    const struct word_parallel_scan_plan *plan;
    const struct word_parallel_scan_sink *sink;
    struct chunking chunking;
    struct worker *workers;
    atomic_bool lacks_memory;
    atomic_size_t unknown_languages;

    pthread_mutex_t lock; /* over the rest */
    struct word_paths paths;
    size_t files;
};

static size_t line_at(const struct worker *worker, size_t offset)
{
    const struct word_simd *kernels = worker->scan->plan->syntax.kernels;

    return worker->chunk.line + kernels->count_newlines(worker->chunk.text.text, offset);
}

static bool take_words(void *context, const struct batch *batch)
{
    const struct worker *worker = context;
    const struct word_parallel_scan_sink *sink = worker->scan->sink;

    return sink->take_words(sink->context, worker->index, batch);
}

static void give_up(void *context, size_t offset, const struct error *cause)
{
    const struct worker *worker = context;
    const struct word_parallel_scan_observer *observer = &worker->scan->plan->observer;
    struct error err;

    error_format(&err, line_at(worker, offset), "the pattern gave up on the rest of this line: %s",
                 cause->text);
    observer->fault(observer->context, worker->chunk.file, &err);
}

static bool search(struct worker *worker, struct worker *owner, struct span searched)
{
    const struct word_parallel_scan_sink *sink = worker->scan->sink;
    const struct span text = worker->chunk.text;
    size_t invalid;

    if (sink->begin_chunk != NULL &&
        !sink->begin_chunk(sink->context, worker->index, &worker->chunk))
        return false;
    if (sink->take_words == NULL)
        return true;
    if (worker->finder == NULL)
        worker->finder = word_finder_new(&worker->scan->plan->syntax);
    if (worker->finder == NULL ||
        !word_finder_run(worker->finder, searched,
                         &(struct find_handler){take_words, give_up, worker}, &invalid))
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
    if (worker->source.state != SOURCE_CLOSED && worker->source.lacks_language)
        worker->scan->unknown_languages++;
    word_source_close(&worker->source);
}

/* Gives the next file's number, and copies its name. */
static enum path_kind take_path(struct parallel_scan *scan, struct output *name, size_t *number)
{
    const struct word_parallel_scan_observer *observer = &scan->plan->observer;
    const struct word_parallel_scan_sink *sink = scan->sink;
    const char *path;
    struct error err;
    enum path_kind kind;

    lock_soon(&scan->lock);
    while ((kind = word_paths_next(&scan->paths, &path, &err)) == PATH_FAULT)
        observer->fault(observer->context, path, &err);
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
    for (unsigned i = 1; i < count; i++)
        drain(worker, &scan->workers[(index + i) % count]);
    word_finder_free(worker->finder);
    output_free(&worker->room.text);
    output_free(&worker->room.masked);
}

static void warn_of_unknown_languages(const struct parallel_scan *scan)
{
    const struct word_parallel_scan_observer *observer = &scan->plan->observer;
    const size_t count = scan->unknown_languages;
    struct error err;

    error_format(&err, 0, "passed over %zu file%s of no known language; see --include", count,
                 count == 1 ? "" : "s");
    if (count > 0)
        observer->warning(observer->context, NULL, &err);
}

bool word_parallel_scan_run(const struct word_parallel_scan_plan *plan,
                            const struct word_parallel_scan_sink *sink)
{
    const bool whole_lines =
        sink->needs_whole_lines || plan->parts != 0 || plan->syntax.pattern != NULL;
    struct parallel_scan scan = {
        .plan = plan,
        .sink = sink,
        .chunking = {plan->chunk_bytes, plan->encoding, whole_lines ? NULL : &plan->syntax.rule,
                     plan->syntax.kernels, plan->observer.progress, plan->observer.context},
        .workers = calloc(plan->workers, sizeof(struct worker)),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .paths = word_paths_start(&plan->files),
    };

    if (scan.workers == NULL)
        return false;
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
    warn_of_unknown_languages(&scan);
    pthread_mutex_destroy(&scan.lock);
    word_paths_free(&scan.paths);
    free(scan.workers);
    return !scan.lacks_memory;
}
