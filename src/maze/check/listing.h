/* A path as people and their programs write it out: as moves, or as positions. */
#ifndef MAZE_CHECK_LISTING_H
#define MAZE_CHECK_LISTING_H

#include "base/span.h"
#include "maze/path.h"

/* Zeroed, it is empty. */
struct maze_listing {
    struct maze_path moves; /* With no start. */
    int64_t *numbers;       /* Two for each position. */
    size_t count, capacity;
    bool says_none; /* It claims that there is no path. */
    bool failed;    /* Memory ran out. */
};

/* Adds the moves or the positions of a line. False, with nothing added, if it is anything else.
 * With `diagonal`, a word such as "DR" is one move. */
bool maze_listing_add(struct maze_listing *listing, struct span line, bool diagonal);

void maze_listing_free(struct maze_listing *listing);

#endif
