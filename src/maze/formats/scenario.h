#ifndef MAZE_FORMATS_SCENARIO_H
#define MAZE_FORMATS_SCENARIO_H

#include "base/input.h"
#include "maze/path.h"

/* The queries of a Moving AI scenario file. */

struct maze_query {
    size_t line;
    size_t from, to;
    enum maze_outcome outcome; /* MAZE_FOUND or MAZE_NO_PATH. */
    double distance;
};

/* Both are called on the caller's thread, in the order of the lines. `answer` may say to stop. */
struct maze_query_sink {
    bool (*answer)(void *context, const struct maze_query *query);
    void (*fault)(void *context, const struct error *err);
    void *context;
};

void maze_answer_queries(struct input *in, const struct maze_grid *grid, unsigned threads,
                         struct maze_query_sink sink);

#endif
