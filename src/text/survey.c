#include "text/survey.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"
#include "text/source.h"
#include "text/unicode.h"

enum { LONGEST_SPIN_NS = 100000 };

struct worker {
    struct survey *survey;
    unsigned index;
    struct finder *finder;
    struct chunk_room room;
    struct chunk chunk;

    pthread_mutex_t lock; /* over the file that this worker opened, which others may read too */
    struct output name;
    struct source source;
};

struct survey {
    const struct survey_plan *plan;
    const struct survey_sink *sink;
    struct chunking chunking;
    struct worker *workers;
    atomic_bool lacks_memory;
    atomic_size_t unknown_languages;

    pthread_mutex_t lock; /* over the rest */
    struct paths paths;
    size_t files;
};

static size_t line_at(const struct worker *worker, size_t offset)
{
    const struct kernels *kernels = worker->survey->plan->syntax.kernels;

    return worker->chunk.line + kernels->count_newlines(worker->chunk.text.text, offset);
}

static bool take_words(void *context, const struct batch *batch)
{
    const struct worker *worker = context;
    const struct survey_sink *sink = worker->survey->sink;

    return sink->take_words(sink->context, worker->index, batch);
}

static void give_up(void *context, size_t offset, const struct error *cause)
{
    const struct worker *worker = context;
    const struct survey_observer *observer = &worker->survey->plan->observer;
    struct error err;

    error_format(&err, line_at(worker, offset), "the pattern gave up on the rest of this line: %s",
                 cause->text);
    observer->fault(observer->context, worker->chunk.file, &err);
}

static bool search(struct worker *worker, struct worker *owner, struct span searched)
{
    const struct survey_sink *sink = worker->survey->sink;
    const struct span text = worker->chunk.text;
    size_t invalid;

    if (sink->begin_chunk != NULL &&
        !sink->begin_chunk(sink->context, worker->index, &worker->chunk))
        return false;
    if (sink->take_words == NULL)
        return true;
    if (worker->finder == NULL)
        worker->finder = finder_new(&worker->survey->plan->syntax);
    if (worker->finder == NULL ||
        !finder_run(worker->finder, searched, &(struct find_handler){take_words, give_up, worker},
                    &invalid))
        return false;

    if (invalid < text.len && searched.text != text.text) /* It may be only a blank. */
        invalid = unicode_valid_prefix(text.text, text.len);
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
    struct survey *survey = worker->survey;

    for (bool more = true; more && !survey->lacks_memory;) {
        struct span searched;

        lock_soon(&owner->lock);
        more = source_next(&owner->source, &worker->room, &worker->chunk, &searched);
        pthread_mutex_unlock(&owner->lock);
        if (more ? !search(worker, owner, searched)
                 : !output_ok(&worker->room.text) || !output_ok(&worker->room.masked))
            survey->lacks_memory = true;
    }
}

static void close_source(struct worker *worker)
{
    if (worker->source.state != SOURCE_CLOSED && worker->source.lacks_language)
        worker->survey->unknown_languages++;
    source_close(&worker->source);
}

/* Gives the next file's number, and copies its name. */
static enum path_kind take_path(struct survey *survey, struct output *name, size_t *number)
{
    const struct survey_observer *observer = &survey->plan->observer;
    const struct survey_sink *sink = survey->sink;
    const char *path;
    struct error err;
    enum path_kind kind;

    lock_soon(&survey->lock);
    while ((kind = paths_next(&survey->paths, &path, &err)) == PATH_FAULT)
        observer->fault(observer->context, path, &err);
    if (kind != PATH_END) {
        output_bytes(name, path, strlen(path) + 1);
        *number = survey->files++;
        if (!output_ok(name) || (sink->add_file != NULL && !sink->add_file(sink->context, path)))
            survey->lacks_memory = true;
    }
    pthread_mutex_unlock(&survey->lock);
    return survey->lacks_memory ? PATH_END : kind;
}

/* Others come to a worker's file only once the paths have run out. So if there is another path,
 * nobody is using the last file; if not, that stays open until all have finished. */
static bool open_next(struct worker *worker)
{
    struct survey *survey = worker->survey;
    struct source *source = &worker->source;
    struct output name = output_in_memory();
    size_t number = 0;

    pthread_mutex_lock(&worker->lock);
    const enum path_kind kind = take_path(survey, &name, &number);
    if (kind != PATH_END) {
        close_source(worker);
        output_free(&worker->name);
        worker->name = name;
        source->name = name.data;
        source->number = number;
        source->in_tree = kind == PATH_FOUND;
        source_open(source, &survey->chunking);
    } else {
        output_free(&name);
    }
    pthread_mutex_unlock(&worker->lock);
    return kind != PATH_END;
}

static void work(void *context, unsigned index)
{
    struct survey *survey = context;
    struct worker *worker = &survey->workers[index];
    const unsigned count = survey->plan->workers;

    while (!survey->lacks_memory && open_next(worker))
        drain(worker, worker);
    for (unsigned i = 1; i < count; i++)
        drain(worker, &survey->workers[(index + i) % count]);
    finder_free(worker->finder);
    output_free(&worker->room.text);
    output_free(&worker->room.masked);
}

static void warn_of_unknown_languages(const struct survey *survey)
{
    const struct survey_observer *observer = &survey->plan->observer;
    const size_t count = survey->unknown_languages;
    struct error err;

    error_format(&err, 0, "passed over %zu file%s of no known language; see --include", count,
                 count == 1 ? "" : "s");
    if (count > 0)
        observer->warning(observer->context, NULL, &err);
}

bool survey_run(const struct survey_plan *plan, const struct survey_sink *sink)
{
    const bool whole_lines =
        sink->needs_whole_lines || plan->parts != 0 || plan->syntax.pattern != NULL;
    struct survey survey = {
        .plan = plan,
        .sink = sink,
        .chunking = {plan->chunk_bytes, plan->encoding, whole_lines ? NULL : &plan->syntax.rule,
                     plan->syntax.kernels, plan->observer.progress, plan->observer.context},
        .workers = calloc(plan->workers, sizeof(struct worker)),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .paths = paths_start(&plan->files),
    };

    if (survey.workers == NULL)
        return false;
    for (unsigned i = 0; i < plan->workers; i++) {
        struct worker *worker = &survey.workers[i];
        worker->survey = &survey;
        worker->index = i;
        worker->room.text = worker->room.masked = worker->name = output_in_memory();
        worker->source.plan = plan;
        pthread_mutex_init(&worker->lock, NULL);
    }
    threads_run(plan->workers, work, &survey);
    for (unsigned i = 0; i < plan->workers; i++) {
        close_source(&survey.workers[i]);
        output_free(&survey.workers[i].name);
        pthread_mutex_destroy(&survey.workers[i].lock);
    }
    warn_of_unknown_languages(&survey);
    pthread_mutex_destroy(&survey.lock);
    paths_free(&survey.paths);
    free(survey.workers);
    return !survey.lacks_memory;
}
