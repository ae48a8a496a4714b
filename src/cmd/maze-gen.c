#include <unistd.h>

#include "base/number.h"
#include "cli/options.h"
#include "cli/report.h"
#include "maze/write/style.h"

static void read_size(char **operands, struct maze_plan *plan)
{
    uint64_t cols, rows;
    struct error err;

    if (operands[0] == NULL || operands[1] != NULL)
        report_misuse("give one size in cells, such as 20x10");
    if (!number_parse_dimensions(span_of(operands[0]), &cols, &rows))
        report_misuse("'%s' is not a size in cells, such as 20x10", operands[0]);
    if (!maze_check_plan(rows, cols, plan->generator, &err))
        report_misuse("%s", err.text);
    plan->rows = rows;
    plan->cols = cols;
}

int main(int argc, char **argv)
{
    static const char *const styles[] = {"block", "posts", "box", NULL};
    static const char *const sizes[] = {"20x10", NULL};
    struct maze_plan plan = {0};
    enum maze_style style = MAZE_STYLE_BLOCK;
    uint64_t number = 1, seed;
    const struct option options[] = {
        {'a', "algorithm", "NAME", "how to make it",
         STORE_CHOICE(&plan.generator, maze_generator_names)},
        {0, "braid", "FRACTION", "open this share of the dead ends, making loops",
         store_fraction(&plan.braid)},
        {'f', "format", "STYLE", "how to draw it", STORE_CHOICE(&style, styles)},
        {'n', "number", "N", "make N mazes", store_uint64(&number, 0, UINT64_MAX)},
        option_seed(&seed),
        {0},
    };
    const struct usage usage = {
        .name = "maze-gen",
        .operands = "COLSxROWS",
        .summary = "Make a random maze of that many cells.",
        .examples = "maze-gen 20x10 | maze-solve\nmaze-gen 12x8 -a wilson -f box\n"
                    "maze-gen 30x30 --braid 0.5 -n 100 | maze-solve -p length\n",
        .options = options,
        .first_words = sizes,
    };
    struct output out = output_to(STDOUT_FILENO);
    struct error err;

    read_size(options_parse(&usage, argc, argv), &plan);
    for (uint64_t i = 0; i < number && output_ok(&out); i++) {
        struct random random = random_from(seed, i);

        if (i > 0)
            output_char(&out, '\n');
        if (!maze_draw_new(&out, &plan, &random, style, &err))
            return (int)finish_output(&out, report_error(NULL, &err));
    }
    return (int)finish_output(&out, STATUS_OK);
}
