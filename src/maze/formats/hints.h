#ifndef MAZE_FORMATS_HINTS_H
#define MAZE_FORMATS_HINTS_H

#include "maze/maze.h"
#include "maze/text/cut.h"

struct maze_stated_ends;

enum maze_use { MAZE_TO_SOLVE, MAZE_TO_SHOW, MAZE_TO_QUERY };

/* What the user has said. Zeroed, it leaves all to the evidence. */
struct maze_hints {
    enum maze_use use;                /* A map to query has no ends, and one to show needs none. */
    const struct maze_format *format; /* NULL to recognise it. */
    enum maze_unit unit;
    bool strict; /* A doubt is a fault. */
    const char *const *walls, *const *goals, *const *costs;
    size_t wall_count, goal_count, cost_count;
    const char *start, *mark;
    const struct maze_stated_ends *stated; /* What the file itself says, if anything. */

    /* If set, what is read is someone's answer to this maze. It is read with the puzzle's walls,
     * and its `trail` has all that was drawn on the puzzle, whether or not that joins the ends.
     * That is MAZE_PATH for a mark, MAZE_TRIED for a trace, MAZE_FLOOR where no mark could show,
     * and else MAZE_WALL. If the two grids are of one size, it has the puzzle's ends. */
    const struct maze *puzzle;
};

/* Whether the options speak of symbols, which only a drawing has. */
static inline bool maze_hints_name_symbols(const struct maze_hints *hints)
{
    return hints->wall_count + hints->cost_count > 0 || hints->unit == MAZE_IN_CHARS ||
           hints->unit == MAZE_IN_FIELDS;
}

#endif
