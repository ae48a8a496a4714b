#include <unistd.h>

#include "cli/files.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "queens/answer.h"
#include "queens/formats/input_line.h"
#include "queens/formats/read.h"

struct run {
    struct queens_request request;
    struct queens_writer writer;
    struct progress progress;
    bool seed_given;
    const char *file;
    enum status status;
};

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
    struct error err;

    progress_begin(&run->progress);
    enum queens_outcome outcome = queens_answer(&run->request, board, &run->writer, &err);
    progress_wipe();
    if (outcome != QUEENS_YES) {
        report_at(run->file, line, "%s", err.text);
        note(run, outcome == QUEENS_NO ? STATUS_NO_ANSWER : STATUS_ERROR);
    }
    if (run->request.task == QUEENS_COUNT) /* The next may take hours. */
        output_flush(run->writer.out);
    if (!run->seed_given)
        run->request.seed++;
    return output_ok(run->writer.out);
}

static enum status answer_input(struct input *in, void *context)
{
    struct run *run = context;
    const struct queens_sink sink = {answer, report_fault, run, run->request.task == QUEENS_CHECK};

    run->file = in->name;
    queens_read(in, &sink);
    run->file = NULL;
    return run->status;
}

static void answer_operand(struct run *run, char *operand)
{
    static const struct error is_file = {
        .text = "operands are sizes; give boards on standard input, or use --check"};
    struct queens_board board = {0};
    struct error err;

    if (run->request.task == QUEENS_CHECK || strcmp(operand, "-") == 0)
        note(run, files_each((char *[]){operand, NULL}, run->writer.out, answer_input, run));
    else if (queens_parse_size(span_of(operand), &board.size, &err))
        answer(run, &board, 0);
    else if (access(operand, F_OK) == 0 && !ascii_is_digit(operand[0]))
        note(run, report_error(operand, &is_file));
    else
        report_fault(run, &err);
}

static bool parse_shard(const struct store *store, const char *value, struct error *err)
{
    return queens_parse_shard(span_of(value), store->target, err);
}

static char **parse_options(struct run *run, int argc, char **argv)
{
    static const char *const formats[] = {"grid", "columns", NULL};
    struct queens_request *request = &run->request;
    struct queens_selection *selection = &request->selection;
    const struct store shard = {.parse = parse_shard, .target = &selection->shard};
    bool count = false, all = false, random = false, check = false;
    const struct option options[] = {
        {0, "count", NULL, "print the number of placements", store_flag(&count)},
        {0, "all", NULL, "print every placement, in lexicographic order", store_flag(&all)},
        {0, "unique", NULL, "count or print them up to symmetry", store_flag(&selection->unique)},
        {0, "random", NULL, "print a random placement", store_flag(&random)},
        {0, "check", NULL, "check the placements in the files named", store_flag(&check)},
        {'f', "format", "FORMAT", "form of a placement",
         STORE_CHOICE(&run->writer.format, formats)},
        {'n', "number", "N", "print N with --random, at most N with --all",
         store_uint64(&request->number, 1, UINT64_MAX)},
        {0, "shard", "I/N", "do part I of N of --count or --all", shard},
        option_jobs(&request->means.threads),
        option_seed(&request->seed),
        {0},
    };
    const struct usage usage = {
        .name = "queens",
        .operands = "[N...]",
        .summary = "Place N queens on an N by N board, or complete the boards on standard input.",
        .examples = "queens 8\nqueens --count 16\nqueens --random 100 | queens --check\n"
                    "printf '.Q..\\n....\\n..#.\\n....\\n' | queens\n",
        .options = options,
    };
    const uint64_t fresh_seed = request->seed;
    char **operands = options_parse(&usage, argc, argv);

    run->seed_given = request->seed != fresh_seed;
    all |= selection->unique && !count;
    if (count + all + random + check > 1)
        report_misuse("--count, --all (or --unique), --random and --check exclude each other");
    if (selection->shard.count > 0 && !count && !all)
        report_misuse("--shard needs --count or --all");
    if (request->number > 0 && !random && !all)
        report_misuse("--number needs --random or --all");
    selection->shard.count = MAX(selection->shard.count, 1);
    if (count || all)
        request->task = count ? QUEENS_COUNT : QUEENS_ALL;
    else if (random || check)
        request->task = random ? QUEENS_RANDOM : QUEENS_CHECK;
    return operands;
}

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct run run = {.writer.out = &out};

    run.request.means = (struct queens_means){cpu_level(), 1, show_progress, &run.progress};
    char **operands = parse_options(&run, argc, argv);
    if (*operands == NULL)
        answer_operand(&run, "-");
    for (; *operands != NULL && output_ok(&out); operands++)
        answer_operand(&run, *operands);
    return (int)finish_output(&out, run.status);
}
