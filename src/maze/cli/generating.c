#include "maze/cli/generating.h"

#include <stdlib.h>

#include "base/number.h"
#include "cli/files.h"
#include "maze/generate/mask.h"

static bool parse_generator(const struct store *store, const char *value, struct error *err)
{
    const struct maze_generator **generator = store->target;
    int index;

    if (!choice_parse(store->choices, value, &index, err))
        return false;
    *generator = maze_generators[index];
    return true;
}

struct option maze_option_generator(const struct maze_generator **generator)
{
    static const char *names[MAZE_GENERATORS_MAX + 1];

    for (size_t i = 0; maze_generators[i] != NULL; i++)
        names[i] = maze_generators[i]->name;
    *generator = maze_generators[0];
    return (struct option){'a',
                           "algorithm",
                           "NAME",
                           "how to make it",
                           {.parse = parse_generator, .target = generator, .choices = names}};
}

static void read_size(char *const *operands, struct maze_plan *plan)
{
    uint64_t cols, rows;
    struct error err;

    if (operands[0] == NULL || operands[1] != NULL)
        report_misuse("give one size in cells, such as 20x10");
    if (!number_parse_dimensions(span_of(operands[0]), &cols, &rows))
        report_misuse("'%s' is not a size in cells, such as 20x10", operands[0]);
    plan->rows = (size_t)MIN(rows, SIZE_MAX);
    plan->cols = (size_t)MIN(cols, SIZE_MAX);
    if (!maze_check_plan(plan, &err))
        report_misuse("%s", err.text);
}

static enum status draw_all(const struct maze_generating *generating)
{
    struct output *out = generating->out;
    struct error err;

    for (uint64_t i = 0; i < generating->number && output_ok(out); i++) {
        struct random random = random_from(generating->seed, i);

        if (i > 0)
            output_char(out, '\n');
        if (!maze_draw_new(out, &generating->plan, &random, generating->style, &err))
            return report_error(generating->mask, &err);
    }
    return STATUS_OK;
}

static enum status draw_in_mask(struct input *in, void *context)
{
    struct maze_generating *generating = context;
    struct maze_plan *plan = &generating->plan;
    struct maze_shape shape = {0};
    struct maze_mask mask;
    struct error err;

    if (!maze_mask_read(&mask, in, generating->invert, &err))
        return input_ok(in) ? report_error(in->name, &err) : STATUS_ERROR;
    if (plan->rows == 0) {
        plan->rows = mask.rows;
        plan->cols = mask.cols;
    }
    plan->shape = &shape;

    const bool ok =
        maze_check_plan(plan, &err) && maze_shape_init(&shape, &mask, plan->rows, plan->cols, &err);
    free(mask.inside);

    const enum status status = ok ? draw_all(generating) : report_error(in->name, &err);
    plan->shape = NULL;
    maze_shape_free(&shape);
    return status;
}

enum status maze_generating_run(struct maze_generating *generating, char *const *operands)
{
    if (generating->invert && generating->mask == NULL)
        report_misuse("--invert needs a --mask");
    if (generating->mask == NULL || operands[0] != NULL)
        read_size(operands, &generating->plan);
    if (generating->mask == NULL)
        return draw_all(generating);
    return files_one(generating->mask, generating->out, draw_in_mask, generating);
}
