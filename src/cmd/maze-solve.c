#include <unistd.h>

#include "base/escape.h"
#include "cli/files.h"
#include "maze/cli/reading.h"
#include "maze/formats/scenario.h"
#include "maze/write/print.h"
#include "maze/write/write.h"

enum print { PRINT_MAZE, PRINT_LENGTH, PRINT_PATH, PRINT_MOVES, PRINT_INFO };

struct run {
    struct maze_filter filter;
    struct maze_method method;
    struct maze_pen pen;
    enum print print;
    bool with_filename;
    const char *queries;
    unsigned jobs;
    const struct maze_grid *map; /* That the queries are about. */
    enum status query_status;
};

static void end_line(const struct run *run, const char *file, size_t line)
{
    if (run->with_filename) {
        output_char(run->filter.out, '\t');
        escape_terminal(run->filter.out, span_of(file));
        output_format(run->filter.out, ":%zu", line);
    }
    output_char(run->filter.out, '\n');
}

static bool print(const struct run *run, struct maze *maze, const struct maze_path *path,
                  const char *file)
{
    struct output *out = run->filter.out;

    if (run->print == PRINT_MAZE)
        return maze_write(out, maze, path, run->method, run->pen);
    if (run->print == PRINT_LENGTH)
        maze_print_length(out, path, run->method.diagonal);
    else if (run->print == PRINT_PATH)
        maze_print_path(out, &maze->grid, path);
    else if (run->print == PRINT_MOVES)
        maze_print_moves(out, path, run->method.diagonal);
    else if (!maze_print_info(out, maze, path, run->method.diagonal))
        return false;
    end_line(run, file, maze->line);
    return true;
}

static enum status solve(void *context, struct maze *maze, const char *file)
{
    const struct run *run = context;
    struct maze_path path = {0};
    struct error err;
    enum maze_outcome outcome = maze_solve(&maze->grid, &maze->ends, run->method, &path, &err);

    if (outcome != MAZE_FAILED && !print(run, maze, outcome == MAZE_FOUND ? &path : NULL, file)) {
        error_format(&err, 0, "out of memory");
        outcome = MAZE_FAILED;
    }
    maze_path_free(&path);
    if (outcome == MAZE_FOUND)
        return STATUS_OK;
    report_at(file, maze->line, "%s", err.text);
    return outcome == MAZE_NO_PATH ? STATUS_NO_ANSWER : STATUS_ERROR;
}

static bool print_answer(void *context, const struct maze_query *query)
{
    struct run *run = context;

    if (query->outcome == MAZE_FOUND) {
        output_format(run->filter.out, "%.6f", query->distance);
    } else {
        output_string(run->filter.out, "none");
        run->query_status = status_worst(run->query_status, STATUS_NO_ANSWER);
    }
    end_line(run, run->queries, query->line);
    return output_ok(run->filter.out);
}

static void report_query(void *context, const struct error *err)
{
    struct run *run = context;
    run->query_status = report_error(run->queries, err);
}

static enum status answer_file(struct input *in, void *context)
{
    struct run *run = context;

    maze_answer_queries(in, run->map, run->jobs,
                        (struct maze_query_sink){print_answer, report_query, run});
    return run->query_status;
}

static enum status answer_queries(void *context, struct maze *maze, const char *file)
{
    struct run *run = context;

    (void)file;
    run->map = &maze->grid;
    return files_one(run->queries, run->filter.out, answer_file, run);
}

static char **parse_options(struct run *run, int argc, char **argv)
{
    static const char *const prints[] = {"maze", "length", "path", "moves", "info", NULL};
    struct maze_filter *filter = &run->filter;
    struct maze_method *method = &run->method;
    enum color_mode color;
    struct error err;
    const struct option options[] = {
        {'a', "algorithm", "NAME", "how to search",
         STORE_CHOICE(&method->algorithm, maze_algorithm_names)},
        {'p', "print", "WHAT", "what to write for each maze", STORE_CHOICE(&run->print, prints)},
        {'H', "with-filename", NULL, "add file:line to answers of one line",
         store_flag(&run->with_filename)},
        MAZE_READING_OPTIONS(filter),
        {0, "mark", "CHAR", "draw the path with CHAR", store_string(&run->pen.mark)},
        {0, "trace", NULL, "also draw the squares that were tried", store_flag(&method->trace)},
        {0, "diagonal", NULL, "move in eight directions, cutting no corner",
         store_flag(&method->diagonal)},
        {0, "queries", "FILE", "print a length for each line of a Moving AI .scen",
         store_string(&run->queries)},
        option_jobs(&run->jobs),
        option_color(&color),
        {0},
    };
    const struct usage usage = {
        .name = "maze-solve",
        .operands = "[FILE...]",
        .summary = "Write each maze back as it came, with a path drawn through it.",
        .examples = "maze-gen 20x10 | maze-solve\nmaze-solve -p length -H *.txt\n"
                    "maze-solve --walls 0 --from 0,0 --to 30,30 maze.csv\n"
                    "maze-solve maze.pbm >solved.ppm\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    run->pen.color = color_wanted(color);
    if (run->pen.mark != NULL && !maze_check_mark(run->pen.mark, &err))
        report_misuse("--mark: %s", err.text);
    if (run->queries == NULL)
        return files;
    if (run->print > PRINT_LENGTH || method->algorithm != MAZE_SHORTEST || method->trace ||
        filter->hints.start != NULL || filter->goals.count > 0)
        report_misuse(
            "--queries gives shortest lengths, so takes no -a, -p, --trace, --from or --to");
    if (strcmp(run->queries, "-") == 0 && (*files == NULL || strcmp(*files, "-") == 0))
        report_misuse("the map and the queries cannot both be standard input");
    return files;
}

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct run run = {.filter = {.out = &out, .context = &run}};
    char **files = parse_options(&run, argc, argv);

    run.filter.hints.mark = run.pen.mark;
    run.filter.hints.use = run.queries != NULL ? MAZE_TO_QUERY : MAZE_TO_SOLVE;
    run.filter.process = run.queries != NULL ? answer_queries : solve;
    run.filter.echoes = run.queries == NULL && run.print == PRINT_MAZE;
    return (int)finish_output(&out, maze_filter_run(&run.filter, files));
}
