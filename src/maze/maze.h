#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "base/span.h"
#include "maze/costs.h"
#include "maze/path.h"

/* A maze, whatever it was read from. */

/* Where an end came from, the weakest first. */
enum maze_source {
    MAZE_FROM_CORNER,
    MAZE_FROM_TRAIL,
    MAZE_FROM_OPENING,
    MAZE_FROM_MARK,
    MAZE_FROM_FILE, /* A header, a trailer, a key, or the rules of the format. */
    MAZE_FROM_OPTION
};

struct maze {
    const struct maze_format *format;
    const char *form; /* What `-p info` calls it: "block", "posts", "json", ... */
    struct span text; /* All of it, from the title to the empty line after it. */
    size_t line;      /* The number of the line of its first row. */

    struct maze_grid grid;
    struct maze_costs costs;
    struct maze_ends ends;
    enum maze_source start_source, goal_source;
    bool is_micromouse; /* Its format says so, and so gives its ends. */

    /* What was drawn on it. `trail` has no words unless there is a path or a trace, or the maze
     * is an answer to check. Its squares are MAZE_PATH where a path is drawn and MAZE_TRIED where
     * a trace is. The others mean nothing. */
    struct maze_grid trail;
    bool has_trail, has_trace;
    struct maze_path drawn; /* With `has_trail`, the shortest way along it. */
    bool trail_is_exact;    /* It has no squares besides. */

    /* What it was read from, for writing it back. Either may be NULL. */
    struct maze_drawing *drawing;
    struct maze_picture *picture;
    bool in_place; /* The rows of `drawing` lie in `text`, so a path can be drawn there. */
    void *rest;    /* Between a format and the reader: see `read_bytes`. */

    char doubts[400]; /* What was assumed on thin evidence, in one line; or empty. */
};

/* Gives up what the maze owns, which is not its text. */
void maze_free(struct maze *maze);

void maze_doubt(struct maze *maze, const char *format, ...) PRINTF_LIKE(2, 3);

/* The number of the line that holds a place; 0 if no one line does. */
size_t maze_line_of(const struct maze *maze, size_t at);

#endif
