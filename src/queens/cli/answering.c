#include "queens/cli/answering.h"

#include <unistd.h>

#include "cli/files.h"
#include "cli/progress.h"
#include "queens/cli/checking.h"
#include "queens/formats/input_line.h"
#include "queens/formats/read.h"

struct run {
    struct queens_answering *answering;
    struct progress progress;
    const char *file;
    enum status status;
};

static bool parse_shard(const struct store *store, const char *value, struct error *err)
{
    return queens_parse_shard(span_of(value), store->target, err);
}

struct store queens_store_shard(struct queens_shard *shard)
{
    return (struct store){.parse = parse_shard, .target = shard};
}

static void show_progress(void *progress, double done)
{
    if (progress_due(progress))
        progress_show_fraction(progress, "counting", done);
}

static void note(struct run *run, enum status status)
{
    run->status = status_worst(run->status, status);
}

static void report_fault(void *context, const struct error *err)
{
    struct run *run = context;

    note(run, report_error(run->file, err));
}

static bool answer(void *context, const struct queens_board *board, size_t line)
{
    struct run *run = context;
    struct queens_request *request = &run->answering->request;
    struct queens_writer *writer = &run->answering->writer;
    struct error err;

    progress_begin(&run->progress);
    enum queens_outcome outcome = queens_answer(request, board, writer, &err);
    progress_wipe();
    if (outcome != QUEENS_YES) {
        report_at(run->file, line, "%s", err.text);
        note(run, outcome == QUEENS_NO ? STATUS_NO_ANSWER : STATUS_ERROR);
    }
    if (request->task == QUEENS_COUNT) /* The next may take hours. */
        output_flush(writer->out);
    if (!run->answering->seed_given)
        request->seed++;
    return output_ok(writer->out);
}

static enum status answer_input(struct input *in, void *context)
{
    struct run *run = context;

    run->file = in->name;
    queens_read(in, &(struct queens_sink){answer, report_fault, run, false});
    run->file = NULL;
    return run->status;
}

static void answer_operand(struct run *run, const char *operand)
{
    static const struct error is_file = {
        .text = "operands are sizes; give boards on standard input, or use --check"};
    struct queens_board board = {0};
    struct error err;

    if (strcmp(operand, "-") == 0)
        note(run, files_one(operand, run->answering->writer.out, answer_input, run));
    else if (queens_parse_size(span_of(operand), &board.size, &err))
        answer(run, &board, 0);
    else if (access(operand, F_OK) == 0 && !ascii_is_digit(operand[0]))
        note(run, report_error(operand, &is_file));
    else
        report_fault(run, &err);
}

static void settle_task(struct queens_answering *answering)
{
    struct queens_request *request = &answering->request;
    struct queens_selection *selection = &request->selection;
    const bool count = answering->count, random = answering->random, check = answering->check;
    const bool all = answering->all || (selection->unique && !count);

    if (count + all + random + check > 1)
        report_misuse("--count, --all (or --unique), --random and --check exclude each other");
    if (selection->shard.count > 0 && !count && !all)
        report_misuse("--shard needs --count or --all");
    if (request->number > 0 && !random && !all && !check)
        report_misuse("--number needs --random, --all or --check");
    selection->shard.count = MAX(selection->shard.count, 1);
    if (count || all)
        request->task = count ? QUEENS_COUNT : QUEENS_ALL;
    else if (random)
        request->task = QUEENS_RANDOM;
}

enum status queens_answering_run(struct queens_answering *answering, char *const *operands)
{
    struct queens_count_settings *settings = &answering->request.settings;
    struct output *out = answering->writer.out;
    struct run run = {.answering = answering};

    settle_task(answering);
    if (answering->check)
        return queens_check_files(operands, answering->request.number, out);
    *settings = (struct queens_count_settings){cpu_level(), settings->threads, show_progress,
                                               &run.progress};
    if (*operands == NULL)
        answer_operand(&run, "-");
    for (; *operands != NULL && output_ok(out); operands++)
        answer_operand(&run, *operands);
    settings->context = NULL;
    return run.status;
}
