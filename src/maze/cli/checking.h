/* The body of maze-check. */
#ifndef MAZE_CLI_CHECKING_H
#define MAZE_CLI_CHECKING_H

#include "maze/cli/reading.h"
#include "maze/solve/rules.h"

struct maze_checking {
    struct maze_filter filter;
    struct maze_rules rules;
    bool needs_shortest, with_filename;
};

/* The operands are the maze and then the answers. Exits if there is no maze among them. */
enum status maze_checking_run(struct maze_checking *checking, char *const *operands);

#endif
