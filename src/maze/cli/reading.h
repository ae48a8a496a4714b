#ifndef MAZE_CLI_READING_H
#define MAZE_CLI_READING_H

#include "cli/options.h"
#include "cli/report.h"
#include "maze/formats/hints.h"

/* What the programs that read mazes share. */
struct maze_filter {
    struct output *out;
    struct maze_hints hints;
    struct string_list walls, goals, costs;
    bool echoes; /* Mazes are written back as they came, so the text round them is too. */
    enum status (*process)(void *context, struct maze *maze, const char *file);
    void *context;
};

enum maze_reading_option {
    MAZE_OPTION_INPUT,
    MAZE_OPTION_STRICT,
    MAZE_OPTION_WALLS,
    MAZE_OPTION_FROM,
    MAZE_OPTION_TO,
    MAZE_OPTION_UNIT,
    MAZE_OPTION_COST,
};

struct option maze_reading_option(struct maze_filter *filter, enum maze_reading_option which);

/* The rows of an option table that say how to read. */
#define MAZE_READING_OPTIONS(filter) \
    maze_reading_option(filter, MAZE_OPTION_INPUT), \
        maze_reading_option(filter, MAZE_OPTION_STRICT), \
        maze_reading_option(filter, MAZE_OPTION_WALLS), \
        maze_reading_option(filter, MAZE_OPTION_FROM), \
        maze_reading_option(filter, MAZE_OPTION_TO), \
        maze_reading_option(filter, MAZE_OPTION_UNIT), \
        maze_reading_option(filter, MAZE_OPTION_COST)

/* Processes each maze in `paths`, reporting faults and doubts, and frees the filter's lists. */
enum status maze_filter_run(struct maze_filter *filter, char *const *paths);

#endif
