#include "maze/cli/reading.h"

#include "cli/files.h"
#include "maze/drawn/terrain.h"
#include "maze/ends/given.h"
#include "maze/formats/reader.h"

struct run {
    struct maze_filter *filter;
    size_t newlines_owed; /* To end the last maze that was echoed with an empty line. */
    bool lacks_separator; /* The input's own empty line after that maze is not echoed. */
};

enum { FORMATS_MAX = 15 };

static bool parse_format(const struct store *store, const char *value, struct error *err)
{
    const struct maze_format **format = store->target;
    int index;

    if (!choice_parse(store->choices, value, &index, err))
        return false;
    for (size_t i = 0; maze_formats[i] != NULL; i++)
        if (maze_formats[i]->name == store->choices[index])
            *format = maze_formats[i];
    return true;
}

static struct store store_format(const struct maze_format **format)
{
    static const char *names[FORMATS_MAX + 1];

    for (size_t i = 0, count = 0; maze_formats[i] != NULL; i++) {
        assert(count < FORMATS_MAX);
        if (maze_formats[i]->name != NULL)
            names[count++] = maze_formats[i]->name;
    }
    return (struct store){.parse = parse_format, .target = format, .choices = names};
}

struct option maze_reading_option(struct maze_filter *filter, enum maze_reading_option which)
{
    static const char *const units[] = {"auto", "chars", "fields", "cells", NULL};
    struct maze_hints *hints = &filter->hints;
    const struct option options[] = {
        [MAZE_OPTION_INPUT] = {0, "input", "FORMAT", "the format, instead of recognising it",
                               store_format(&hints->format)},
        [MAZE_OPTION_STRICT] = {0, "strict", NULL, "fail instead of assuming with a warning",
                                store_flag(&hints->strict)},
        [MAZE_OPTION_WALLS] = {0, "walls", "CHARS",
                               "the characters of the walls, or one field; repeatable",
                               store_strings(&filter->walls)},
        [MAZE_OPTION_FROM] = {0, "from", "POS",
                              "the start: ROW,COL from 0, a mark, top-left, centre, @X,Y, ...",
                              store_string(&hints->start)},
        [MAZE_OPTION_TO] = {0, "to", "POS", "a goal; if repeated, the nearest counts",
                            store_strings(&filter->goals)},
        [MAZE_OPTION_UNIT] = {0, "unit", "UNIT", "what the squares of the input are",
                              STORE_CHOICE(&hints->unit, units)},
        [MAZE_OPTION_COST] = {0, "cost", "SYMBOL=N",
                              "the cost of entering such a square, or 'numbers'; repeatable",
                              store_strings(&filter->costs)},
    };

    return options[which];
}

static size_t count_final_newlines(struct span text)
{
    size_t feeds = 0, returns = 0;

    for (; text.len > 0 && span_has(span_of("\r\n \t"), text.text[text.len - 1]); text.len--) {
        feeds += text.text[text.len - 1] == '\n';
        returns += text.text[text.len - 1] == '\r';
    }
    return MAX(feeds, returns);
}

/* An empty line ends a maze. Within a file, text that is echoed brings its own. */
static void separate(struct run *run, const struct maze *maze, bool is_first_of_file)
{
    const bool is_binary = maze->format != NULL && maze->format->is_binary;
    const bool is_redrawn = maze->format != NULL && !is_binary && !maze->in_place;
    const bool begins_empty =
        !is_redrawn && maze->text.len > 0 && span_has(span_of("\r\n"), maze->text.text[0]);

    if (is_first_of_file || ((run->lacks_separator || is_redrawn) && !begins_empty))
        output_repeat(run->filter->out, '\n', run->newlines_owed);
    run->newlines_owed = is_binary    ? 0
                         : is_redrawn ? 1
                                      : 2 - MIN(count_final_newlines(maze->text), 2);
    run->lacks_separator = is_redrawn || is_binary;
}

static enum status process_input(struct input *in, void *context)
{
    struct run *run = context;
    struct maze_filter *filter = run->filter;
    struct maze_reader reader = {.in = in, .hints = &filter->hints};
    enum status status = STATUS_OK;
    enum maze_reading reading = MAZE_READ_MAZE;
    bool is_first = true;

    while (reading != MAZE_READ_END && output_ok(filter->out)) {
        struct maze maze;
        struct error err;

        reading = maze_read(&reader, &maze, &err);
        if (reading == MAZE_READ_FAULT)
            status = report_error(in->name, &err);
        else if (maze.doubts[0] != '\0')
            report_at(in->name, maze.line, "%s", maze.doubts);

        if (filter->echoes && (reading == MAZE_READ_MAZE || reading == MAZE_READ_TEXT)) {
            separate(run, &maze, is_first);
            is_first = false;
            if (reading == MAZE_READ_TEXT)
                output_span(filter->out, maze.text);
        }
        if (reading == MAZE_READ_MAZE)
            status = status_worst(status, filter->process(filter->context, &maze, in->name));
        maze_free(&maze);
    }
    maze_reader_free(&reader);
    return status;
}

enum status maze_filter_run(struct maze_filter *filter, char *const *paths)
{
    struct maze_hints *hints = &filter->hints;
    struct run run = {.filter = filter};
    struct error err;

    hints->walls = filter->walls.items;
    hints->wall_count = filter->walls.count;
    hints->costs = filter->costs.items;
    hints->cost_count = filter->costs.count;
    hints->goals = filter->goals.items;
    hints->goal_count = filter->goals.count;
    if (hints->start != NULL && !maze_check_position(hints->start, &err))
        report_misuse("--from: %s", err.text);
    for (size_t i = 0; i < hints->goal_count; i++)
        if (!maze_check_position(hints->goals[i], &err))
            report_misuse("--to: %s", err.text);
    for (size_t i = 0; i < hints->cost_count; i++)
        if (!maze_check_cost(hints->costs[i], &err))
            report_misuse("--cost: %s", err.text);

    const enum status status = files_each(paths, filter->out, process_input, &run);
    string_list_free(&filter->walls);
    string_list_free(&filter->goals);
    string_list_free(&filter->costs);
    return status;
}
