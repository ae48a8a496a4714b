#include "maze/cli/reading.h"

#include "cli/files.h"
#include "maze/drawn/ends.h"
#include "maze/formats/reader.h"

struct run {
    struct maze_filter *filter;
    size_t newlines_owed; /* To end the last maze that was echoed with an empty line. */
};

struct option maze_option_walls(struct maze_filter *filter)
{
    return (struct option){0, "walls", "CHARS",
                           "the characters of the walls, or one field; repeatable",
                           store_strings(&filter->walls)};
}

struct option maze_option_from(struct maze_filter *filter)
{
    return (struct option){0, "from", "POS", "the start: ROW,COL from 0, or a mark",
                           store_string(&filter->hints.start)};
}

struct option maze_option_to(struct maze_filter *filter)
{
    return (struct option){0, "to", "POS", "a goal; if repeated, the nearest counts",
                           store_strings(&filter->goals)};
}

struct option maze_option_unit(struct maze_filter *filter)
{
    static const char *const units[] = {"auto", "chars", "fields", "cells", NULL};

    return (struct option){0, "unit", "UNIT", "what the squares of the input are",
                           STORE_CHOICE(&filter->hints.unit, units)};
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
            const size_t newlines =
                maze.format == MAZE_PICTURE ? 2 : count_final_newlines(maze.text);

            output_repeat(filter->out, '\n', is_first ? run->newlines_owed : 0);
            run->newlines_owed = 2 - MIN(newlines, 2);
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
    struct run run = {filter, 0};
    struct error err;

    hints->walls = filter->walls.items;
    hints->wall_count = filter->walls.count;
    hints->goals = filter->goals.items;
    hints->goal_count = filter->goals.count;
    if (hints->start != NULL && !maze_check_position(hints->start, &err))
        report_misuse("--from: %s", err.text);
    for (size_t i = 0; i < hints->goal_count; i++)
        if (!maze_check_position(hints->goals[i], &err))
            report_misuse("--to: %s", err.text);

    const enum status status = files_each(paths, filter->out, process_input, &run);
    string_list_free(&filter->walls);
    string_list_free(&filter->goals);
    return status;
}
