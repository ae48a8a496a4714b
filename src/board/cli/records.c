#include "board/cli/records.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/pool.h"
#include "cli/files.h"

enum { SLOTS_PER_JOB = 32 };

struct slot {
    struct job job;
    struct board_record record;
    struct output text;
    struct error warning; /* Its text is empty if there is none. */
    enum status status;
};

struct loop {
    const struct board_record_filter *filter;
    struct output *out;
    uint64_t count;
    struct slot *slots; /* NULL unless a pool runs. */
    enum status status; /* Like `out`, it belongs to the pool while one runs. */
    atomic_bool stopped;
};

static void work(struct loop *loop, struct slot *slot, unsigned worker)
{
    slot->job.worker = worker;
    if (slot->status == STATUS_OK)
        slot->status = loop->filter->process(&slot->job, loop->filter->context);
}

static void report_outcome(struct loop *loop, const struct slot *slot)
{
    const struct job *job = &slot->job;

    if (slot->status == STATUS_ERROR)
        report_at(job->file, job->err.line > 0 ? job->err.line : job->line, "%s", job->err.text);
    else if (slot->warning.text[0] != '\0')
        report_at(job->file, job->line, "%s", slot->warning.text);
    loop->status = status_worst(loop->status, slot->status);
    if (!output_ok(loop->out) || job->is_last)
        loop->stopped = true;
}

static void work_in_pool(void *context, size_t slot, unsigned worker)
{
    struct loop *loop = context;

    if (!loop->stopped)
        work(loop, &loop->slots[slot], worker);
}

static void finish_in_pool(void *context, size_t index, bool idle)
{
    struct loop *loop = context;
    struct slot *slot = &loop->slots[index];

    output_append(loop->out, &slot->text);
    output_clear(&slot->text);
    if (idle)
        output_flush(loop->out);
    report_outcome(loop, slot);
}

static void init_slot(struct slot *slot, struct output *out)
{
    board_record_init(&slot->record);
    slot->text = output_in_memory();
    slot->job.record = &slot->record;
    slot->job.out = out != NULL ? out : &slot->text;
}

static void free_slot(struct slot *slot)
{
    board_record_free(&slot->record);
    output_free(&slot->text);
}

static bool read_into(struct loop *loop, struct board_reader *reader, struct slot *slot)
{
    const enum reading reading =
        loop->stopped ? READ_END : board_reader_next(reader, &slot->record, &slot->job.err);

    if (reading == READ_END || loop->stopped)
        return false;
    slot->status = reading == READ_BAD ? STATUS_ERROR : STATUS_OK;
    slot->warning.text[0] = '\0';
    if (reader->warning != NULL)
        error_format(&slot->warning, 0, "%s", reader->warning);
    slot->job.index = loop->count++;
    slot->job.is_last = false;
    slot->job.file = reader->lines.in->name;
    slot->job.line = reader->line;
    if (loop->filter->jobs > 1 && board_lookahead_more_at_hand(&reader->lines))
        slot->job.company = COMPANY_AFTER;
    else
        slot->job.company = loop->slots != NULL ? COMPANY_BEFORE : COMPANY_NONE;
    return true;
}

static void feed_pool(struct loop *loop, struct pool *pool, struct board_reader *reader,
                      const struct slot *first)
{
    struct slot *slot = &loop->slots[pool_claim(pool)];

    board_record_copy(&slot->record, &first->record);
    slot->job = first->job;
    slot->job.record = &slot->record;
    slot->job.out = &slot->text;
    slot->status = first->status;
    slot->warning = first->warning;
    reader->lines.in->before_wait = NULL;
    do
        pool_submit(pool);
    while (read_into(loop, reader, &loop->slots[pool_claim(pool)]));
}

/* Puts `first` and the rest of its file through threads. False if there are none to be had. */
static bool run_pool(struct loop *loop, struct board_reader *reader, const struct slot *first)
{
    const struct pool_plan plan = {work_in_pool, finish_in_pool, loop,
                                   (size_t)loop->filter->jobs * SLOTS_PER_JOB, loop->filter->jobs};

    loop->slots = calloc(plan.slots, sizeof *loop->slots);

    struct pool *pool = loop->slots != NULL ? pool_start(&plan) : NULL;
    const bool started = pool != NULL;
    if (started) {
        for (size_t i = 0; i < plan.slots; i++)
            init_slot(&loop->slots[i], NULL);
        feed_pool(loop, pool, reader, first);
        pool_stop(pool);
        for (size_t i = 0; i < plan.slots; i++)
            free_slot(&loop->slots[i]);
    }
    free(loop->slots);
    loop->slots = NULL;
    return started;
}

/* Threads start only once records queue up, so a lone position pays nothing for them. */
static enum status run_file(struct input *in, void *context)
{
    struct loop *loop = context;
    struct board_reader reader;
    struct slot slot;

    board_reader_open(&reader, in, &loop->filter->reading);
    init_slot(&slot, loop->out);
    while (read_into(loop, &reader, &slot)) {
        if (slot.job.company == COMPANY_AFTER && run_pool(loop, &reader, &slot))
            break;
        work(loop, &slot, 0);
        if (loop->filter->slow)
            output_flush(loop->out);
        report_outcome(loop, &slot);
    }
    free_slot(&slot);
    board_reader_close(&reader);
    return loop->status;
}

enum status board_records_each(char *const *paths, const struct board_record_filter *filter,
                               struct output *out)
{
    struct loop loop = {.filter = filter, .out = out};
    return files_each(paths, out, run_file, &loop);
}

enum status board_records_each_in(const char *path, const struct board_record_filter *filter,
                                  struct output *out)
{
    struct loop loop = {.filter = filter, .out = out};
    return files_one(path, out, run_file, &loop);
}

enum status board_records_filter(char *const *paths, const struct board_record_filter *filter)
{
    struct output out = output_to(STDOUT_FILENO);
    return finish_output(&out, board_records_each(paths, filter, &out));
}
