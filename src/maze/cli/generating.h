/* The body of maze-gen. */
#ifndef MAZE_CLI_GENERATING_H
#define MAZE_CLI_GENERATING_H

#include "cli/options.h"
#include "cli/report.h"
#include "maze/write/style.h"

struct maze_generating {
    struct output *out;
    struct maze_plan plan; /* Without its size and shape. */
    enum maze_style style;
    const char *mask; /* A file; or NULL. */
    bool invert;
    uint64_t number, seed;
};

/* Sets its target to the default. */
struct option maze_option_generator(const struct maze_generator **generator);

/* Exits unless the operands are a size that suits the plan, or with a mask, none. */
enum status maze_generating_run(struct maze_generating *generating, char *const *operands);

#endif
