#include "maze/cli/checking.h"

#include "base/escape.h"
#include "cli/files.h"
#include "maze/check/check.h"
#include "maze/write/print.h"

struct run {
    struct maze_checking *checking;
    char *const *answers;
    size_t mazes;
    struct maze_puzzle puzzle;
    const char *file; /* Of the answer at hand. */
    enum status status;
};

static void print_verdict(void *context, const struct maze_verdict *verdict, size_t line)
{
    static const char *const grades[] = {"shortest ", "longer ", "wrong "};
    struct run *run = context;
    const struct maze_rules *rules = &run->puzzle.rules;
    struct output *out = run->checking->filter.out;

    output_string(out, grades[verdict->grade]);
    if (verdict->grade == MAZE_WRONG) {
        escape_terminal(out, span_of(verdict->fault.text));
    } else if (!run->puzzle.has_path) {
        output_string(out, "none");
    } else {
        maze_print_amount(out, verdict->length, rules->diagonal);
        if (maze_is_weighted(rules)) {
            output_string(out, " cost=");
            maze_print_amount(out, verdict->cost, rules->diagonal);
        }
    }
    maze_end_line(out, run->checking->with_filename ? run->file : NULL, line);
    if (verdict->is_other_maze)
        report_at(run->file, line, "%s", verdict->fault.text);
    if (verdict->grade >= (run->checking->needs_shortest ? MAZE_LONGER : MAZE_WRONG))
        run->status = STATUS_NO_ANSWER;
}

static enum status check_file(struct input *in, void *context)
{
    struct run *run = context;
    struct error err;

    while (input_fill(in))
        continue;
    if (!input_ok(in))
        return STATUS_ERROR;
    run->file = in->name;
    if (!maze_check(&run->puzzle, run->checking->filter.hints, input_buffered(in),
                    (struct maze_verdict_sink){print_verdict, run}, &err))
        return report_error(in->name, &err);
    return run->status;
}

static enum status check_answers(void *context, struct maze *maze, const char *file)
{
    struct run *run = context;
    struct error err;

    if (++run->mazes == 2)
        report_at(file, maze->line, "a second maze; the answers were checked against the first");
    if (run->mazes > 1)
        return STATUS_ERROR;
    if (!maze_puzzle_init(&run->puzzle, maze, run->checking->rules, &err))
        return report_error(file, &err);
    return files_each(run->answers, run->checking->filter.out, check_file, run);
}

static bool reads_standard_input(char *const *paths)
{
    bool reads = *paths == NULL;

    for (; *paths != NULL; paths++)
        reads |= strcmp(*paths, "-") == 0;
    return reads;
}

enum status maze_checking_run(struct maze_checking *checking, char *const *operands)
{
    if (operands[0] == NULL)
        report_misuse("name the file of the maze, and then those of the answers");
    if (strcmp(operands[0], "-") == 0 && reads_standard_input(operands + 1))
        report_misuse("the maze and an answer cannot both be standard input");

    struct run run = {checking, .answers = operands + 1};
    checking->filter.process = check_answers;
    checking->filter.context = &run;

    const enum status status = maze_filter_run(&checking->filter, (char *[]){operands[0], NULL});
    if (run.mazes > 0 || status != STATUS_OK)
        return status;
    report_at(operands[0], 0, "the file is empty, so there is no maze to check against");
    return STATUS_ERROR;
}
