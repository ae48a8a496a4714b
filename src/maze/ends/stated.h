#ifndef MAZE_ENDS_STATED_H
#define MAZE_ENDS_STATED_H

#include "maze/maze.h"

/* Ends that a file states as numbers: in a header, in a trailer or under keys. */

enum { MAZE_STATED_ENDS_MAX = 33 };

enum maze_axes { MAZE_ANY_AXES, MAZE_ROW_FIRST, MAZE_X_FIRST };

struct maze_pair {
    uint64_t first, second;
};

struct maze_stated_ends {
    struct maze_pair pairs[MAZE_STATED_ENDS_MAX]; /* The start if it has one, and the goals. */
    size_t count;
    bool has_start;
    bool is_named;         /* Words, keys or the format say that the numbers are ends. */
    bool counts_from_zero; /* Unless that puts them off the grid. Else 1 is as likely. */
    bool has_too_many;     /* Goals, so that none of them is here. */
    enum maze_axes axes;
    struct maze_pair size; /* That stands before them, in the same order; or 0 by 0. */
    size_t line;
};

/* In either order. */
bool maze_is_size_of(struct maze_pair size, struct maze_point extent);

/* Whether the numbers are surely ends: they are named, or follow the size of this grid. */
bool maze_stated_ends_are_sure(const struct maze_stated_ends *stated, const struct maze_grid *grid);

/* The places of the start and the first goal, either of which may be MAZE_NOWHERE, if some way of
 * counting puts all the ends on floor. */
bool maze_locate_stated_ends(const struct maze_stated_ends *stated, const struct maze_grid *grid,
                             size_t *start, size_t *goal);

/* Sets the ends that the maze lacks, if they can be located. */
bool maze_take_stated_ends(struct maze *maze, const struct maze_stated_ends *stated,
                           struct error *err);

/* Says why sure ends were not taken: as an error if the maze has no others, else as a doubt. */
bool maze_report_stated_ends(struct maze *maze, const struct maze_stated_ends *stated,
                             struct error *err);

#endif
