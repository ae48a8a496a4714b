#ifndef MAZE_CLI_READING_H
#define MAZE_CLI_READING_H

#include "cli/options.h"
#include "cli/report.h"
#include "maze/maze.h"

/* What the programs that read mazes share. */
struct maze_filter {
    struct output *out;
    struct maze_hints hints;
    struct string_list walls, goals;
    bool echoes; /* Mazes are written back as they came, so the text round them is too. */
    enum status (*process)(void *context, struct maze *maze, const char *file);
    void *context;
};

struct option maze_option_walls(struct maze_filter *filter);
struct option maze_option_from(struct maze_filter *filter);
struct option maze_option_to(struct maze_filter *filter);
struct option maze_option_unit(struct maze_filter *filter);

/* Processes each maze in `paths`, reporting faults and doubts, and frees the filter's lists. */
enum status maze_filter_run(struct maze_filter *filter, char *const *paths);

#endif
