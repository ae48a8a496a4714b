/* The body of maze-solve. */
#ifndef MAZE_CLI_SOLVING_H
#define MAZE_CLI_SOLVING_H

#include "maze/cli/reading.h"
#include "maze/write/print.h"
#include "maze/write/write.h"

struct maze_solving {
    struct maze_filter filter;
    struct maze_method method;
    struct maze_pen pen;
    const struct maze_printer *printer; /* NULL for the maze itself. */
    bool with_filename;
    const char *queries;
    unsigned jobs;
};

struct option maze_option_algorithm(const struct maze_algorithm **algorithm);
struct option maze_option_print(const struct maze_printer **printer);
struct option maze_option_diagonal(struct maze_rules *rules);
struct option maze_option_turn_cost(struct maze_rules *rules);

/* Exits if the options do not go together. */
enum status maze_solving_run(struct maze_solving *solving, char *const *files);

#endif
