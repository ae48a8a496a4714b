#ifndef MAZE_ENDS_ENDS_H
#define MAZE_ENDS_ENDS_H

#include "maze/drawn/drawing.h"

#define MAZE_NO_STEPS SIZE_MAX

/* Finds the ends in the grid: from the hints, else as the format has set them along with their
 * sources, else by the rules of tesuji-maze(5). Needs no drawing. */
bool maze_find_ends(struct maze *maze, const struct maze_hints *hints, struct error *err);

/* Where the marks, the gaps or the corners of a drawing alone give the same ends, names those as
 * their sources. The views and `-p info` then do not depend on whether a header repeats them. */
bool maze_simplify_sources(struct maze *maze, struct error *err);

/* Adds a doubt if an end was a guess. */
void maze_doubt_ends(struct maze *maze);

static inline bool maze_has_start(const struct maze *maze)
{
    return maze->ends.start != MAZE_NOWHERE;
}

static inline bool maze_has_goal(const struct maze *maze)
{
    return maze->ends.goals.count > 0;
}

static inline size_t maze_ends_lacking(const struct maze *maze)
{
    return (size_t)!maze_has_start(maze) + !maze_has_goal(maze);
}

bool maze_is_an_end(const struct maze *maze, size_t at);

/* Add to an error the guess that may have led to it: for an end that is in a wall, and for one that
 * is off the grid. Both return false. */
bool maze_blame_wall(const struct maze *maze, struct error *err);
bool maze_blame_unit(const struct maze *maze, struct error *err);

/* Sets the start, or adds a goal. Fails if `at` is a wall. */
bool maze_set_end(struct maze *maze, bool is_start, size_t at, enum maze_source source,
                  struct error *err);

/* The length of a shortest path between two squares of floor, or MAZE_NO_STEPS. The grid has no
 * marks, before or after. False if memory runs out. */
bool maze_count_steps(struct maze_grid *grid, size_t start, size_t goal, size_t *steps);

struct maze_phrase {
    char text[40];
};

struct maze_phrase maze_length_phrase(size_t steps); /* "the length is 7", "there is no path" */

#endif
