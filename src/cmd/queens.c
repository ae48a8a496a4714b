#include <unistd.h>

#include "queens/cli/answering.h"

int main(int argc, char **argv)
{
    static const char *const formats[] = {"grid", "columns", NULL};
    struct output out = output_to(STDOUT_FILENO);
    struct queens_answering run = {.writer.out = &out};
    struct queens_request *request = &run.request;
    const struct option options[] = {
        {0, "count", NULL, "print the number of placements", store_flag(&run.count)},
        {0, "all", NULL, "print every placement, in lexicographic order", store_flag(&run.all)},
        {0, "unique", NULL, "count or print them up to symmetry",
         store_flag(&request->selection.unique)},
        {0, "random", NULL, "print a random placement", store_flag(&run.random)},
        {0, "check", NULL, "check the placements in the files named", store_flag(&run.check)},
        {'f', "format", "FORMAT", "form of a placement", STORE_CHOICE(&run.writer.format, formats)},
        {'n', "number", "N", "print N with --random, at most N with --all; --check demands N",
         store_uint64(&request->number, 1, UINT64_MAX)},
        {0, "shard", "I/N", "do part I of N of --count or --all",
         queens_store_shard(&request->selection.shard)},
        option_jobs(&request->settings.threads),
        option_seed(&request->seed),
        {0},
    };
    const struct usage usage = {
        .name = "queens",
        .operands = "[N...]",
        .summary = "Place N queens on an N by N board, or complete the boards on standard input.",
        .examples = "queens 8\nqueens --count 16\n./my-solver 8 | queens --check -n 92\n"
                    "printf '.Q..\\n....\\n..#.\\n....\\n' | queens\n",
        .options = options,
    };
    const uint64_t fresh_seed = request->seed;
    char **operands = options_parse(&usage, argc, argv);

    run.seed_given = request->seed != fresh_seed;
    return (int)finish_output(&out, queens_answering_run(&run, operands));
}
