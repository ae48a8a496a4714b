/* The body of maze-show. */
#ifndef MAZE_CLI_SHOWING_H
#define MAZE_CLI_SHOWING_H

#include "maze/cli/reading.h"
#include "maze/write/poster.h"

struct maze_showing {
    struct maze_filter filter;
    const struct maze_view *view; /* NULL for the default. */
    struct maze_look look;
    struct maze_poster poster; /* Its columns are 0 unless given. */
    size_t shown;
};

struct option maze_option_view(const struct maze_view **view);

/* Exits if the options do not go together. */
enum status maze_showing_run(struct maze_showing *showing, char *const *files);

#endif
