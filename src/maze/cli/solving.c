#include "maze/cli/solving.h"

#include <unistd.h>

#include "base/number.h"
#include "cli/files.h"
#include "maze/formats/format.h"
#include "maze/formats/scenario.h"

static bool parse_algorithm(const struct store *store, const char *value, struct error *err)
{
    const struct maze_algorithm **target = store->target;
    int index;

    for (const struct maze_algorithm *const *each = maze_algorithms; *each != NULL; each++)
        if (strcmp(value, (*each)->name) == 0 ||
            ((*each)->alias != NULL && strcmp(value, (*each)->alias) == 0))
            *target = *each;
    return choice_parse(store->choices, value, &index, err);
}

struct option maze_option_algorithm(const struct maze_algorithm **algorithm)
{
    static const char *names[2 * MAZE_ALGORITHMS_MAX + 1];

    for (size_t i = 0, count = 0; maze_algorithms[i] != NULL; i++) {
        names[count++] = maze_algorithms[i]->name;
        if (maze_algorithms[i]->alias != NULL)
            names[count++] = maze_algorithms[i]->alias;
    }
    return (struct option){'a',
                           "algorithm",
                           "NAME",
                           "how to search",
                           {.parse = parse_algorithm, .target = algorithm, .choices = names}};
}

static bool parse_print(const struct store *store, const char *value, struct error *err)
{
    const struct maze_printer **target = store->target;
    int index;

    if (!choice_parse(store->choices, value, &index, err))
        return false;
    *target = index > 0 ? &maze_printers[index - 1] : NULL;
    return true;
}

struct option maze_option_print(const struct maze_printer **printer)
{
    static const char *names[MAZE_PRINTERS_MAX + 2] = {"maze"};

    for (size_t i = 0; maze_printers[i].name != NULL; i++)
        names[i + 1] = maze_printers[i].name;
    return (struct option){'p',
                           "print",
                           "WHAT",
                           "what to write for each maze",
                           {.parse = parse_print, .target = printer, .choices = names}};
}

struct option maze_option_diagonal(struct maze_rules *rules)
{
    return (struct option){0, "diagonal", NULL, "move in eight directions, cutting no corner",
                           store_flag(&rules->diagonal)};
}

static bool parse_turn_cost(const struct store *store, const char *value, struct error *err)
{
    double *cost = store->target;

    if (!number_parse_real(span_of(value), cost))
        return error_set(err, "'%s' is not a number", value);
    if (*cost < 0)
        return error_set(err, "'%s' is negative; a cost is 0 or more", value);
    return *cost <= MAZE_COST_MAX ||
           error_set(err, "'%s' is too large to add up; the limit is %g", value, MAZE_COST_MAX);
}

struct option maze_option_turn_cost(struct maze_rules *rules)
{
    return (struct option){0,
                           "turn-cost",
                           "N",
                           "the cost of a quarter turn",
                           {.parse = parse_turn_cost, .target = &rules->turn_cost}};
}

/* Netpbm, which begins with a P, is written anywhere, as scripts may expect. */
static bool would_garble_terminal(const struct maze *maze, const struct output *out)
{
    return maze->format->is_binary && !span_starts_with(maze->text, "P") && isatty(out->fd);
}

static bool print(const struct maze_solving *solving, const struct maze_answer *answer,
                  struct error *err)
{
    const struct maze_printer *printer = solving->printer;
    struct output *out = solving->filter.out;

    if (printer == NULL && would_garble_terminal(answer->maze, out))
        return error_set(
            err, "a picture is not written to a terminal; redirect it to a file, or use -p length");
    if (printer == NULL)
        return maze_write(out, answer->maze, answer->path, answer->method, solving->pen, err);
    if (!printer->print(out, answer))
        return error_no_memory(err);
    maze_end_line(out, printer->names_file ? NULL : answer->file, answer->maze->line);
    return true;
}

static enum status solve(void *context, struct maze *maze, const char *file)
{
    const struct maze_solving *solving = context;
    struct maze_answer answer = {maze, NULL, solving->method, solving->with_filename ? file : NULL};
    struct maze_path path = {0};
    struct error err;

    answer.method.rules.costs = maze->costs;

    enum maze_outcome outcome = maze_solve(&maze->grid, &maze->ends, answer.method, &path, &err);
    if (outcome == MAZE_FOUND || answer.method.nearest)
        answer.path = &path;
    if (outcome != MAZE_FAILED && !print(solving, &answer, &err))
        outcome = MAZE_FAILED;
    maze_path_free(&path);
    if (outcome == MAZE_FOUND)
        return STATUS_OK;
    report_at(file, maze->line, "%s", err.text);
    return outcome == MAZE_NO_PATH ? STATUS_NO_ANSWER : STATUS_ERROR;
}

/* The queries about one map. */
struct scenario {
    const struct maze_solving *solving;
    const struct maze_grid *map;
    enum status status;
};

static bool print_distance(void *context, const struct maze_query *query)
{
    struct scenario *scenario = context;
    const struct maze_solving *solving = scenario->solving;
    struct output *out = solving->filter.out;

    if (query->outcome == MAZE_FOUND) {
        maze_print_amount(out, query->distance, true);
    } else {
        output_string(out, "none");
        scenario->status = status_worst(scenario->status, STATUS_NO_ANSWER);
    }
    maze_end_line(out, solving->with_filename ? solving->queries : NULL, query->line);
    return output_ok(out);
}

static void report_query(void *context, const struct error *err)
{
    struct scenario *scenario = context;
    scenario->status = report_error(scenario->solving->queries, err);
}

static enum status answer_file(struct input *in, void *context)
{
    struct scenario *scenario = context;

    maze_answer_queries(in, scenario->map, scenario->solving->jobs,
                        (struct maze_query_sink){print_distance, report_query, scenario});
    return scenario->status;
}

static enum status answer_queries(void *context, struct maze *maze, const char *file)
{
    const struct maze_solving *solving = context;
    struct scenario scenario = {solving, &maze->grid, STATUS_OK};

    (void)file;
    return files_one(solving->queries, solving->filter.out, answer_file, &scenario);
}

static void check_query_options(const struct maze_solving *solving, char *const *files)
{
    const struct maze_filter *filter = &solving->filter;
    const struct maze_method method = solving->method;

    if ((solving->printer != NULL && strcmp(solving->printer->name, "length") != 0) ||
        maze_algorithm_of(method) != &maze_algorithm_shortest || method.trace || method.nearest ||
        method.rules.turn_cost > 0 || filter->costs.count > 0 || filter->hints.start != NULL ||
        filter->goals.count > 0)
        report_misuse("--queries gives shortest lengths, so takes no -a, -p, --trace, --nearest, "
                      "--cost, --turn-cost, --from or --to");
    if (strcmp(solving->queries, "-") == 0 && (*files == NULL || strcmp(*files, "-") == 0))
        report_misuse("the map and the queries cannot both be standard input");
}

enum status maze_solving_run(struct maze_solving *solving, char *const *files)
{
    struct maze_filter *filter = &solving->filter;
    const bool has_queries = solving->queries != NULL;
    struct error err;

    if (solving->pen.mark != NULL && !maze_check_mark(solving->pen.mark, &err))
        report_misuse("--mark: %s", err.text);
    if (has_queries)
        check_query_options(solving, files);
    filter->hints.mark = solving->pen.mark;
    filter->hints.use = has_queries ? MAZE_TO_QUERY : MAZE_TO_SOLVE;
    filter->process = has_queries ? answer_queries : solve;
    filter->context = solving;
    filter->echoes = !has_queries && solving->printer == NULL;
    return maze_filter_run(filter, files);
}
