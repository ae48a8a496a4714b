/* The open list of a search on the graph. Arcs of nearly equal cost share a bucket and come out
 * newest first, which sends A* straight on along a tie. So a search must be ready to reach a node
 * again at less cost. What is too dear for any bucket waits in a heap. */
#ifndef MAZE_SOLVE_QUERIES_OPEN_LIST_H
#define MAZE_SOLVE_QUERIES_OPEN_LIST_H

#include "maze/solve/queries/graph.h"

enum { MAZE_OPEN_WORDS = 64, MAZE_OPEN_BUCKETS = 64 * MAZE_OPEN_WORDS };

struct maze_open_entry {
    struct maze_arc arc;
    uint32_t next; /* In the same bucket, from 1; or 0. */
};

/* Zeroed, it is empty. A failure to grow is remembered. */
struct maze_open_list {
    unsigned width_bits; /* A bucket spans 2 to this power. May be set while it is empty. */
    int64_t base;        /* The least cost of the first bucket. */
    uint64_t used_words, used[MAZE_OPEN_WORDS]; /* A bit for each bucket that has entries. */
    uint32_t heads[MAZE_OPEN_BUCKETS];
    struct maze_open_entry *entries;
    size_t count, capacity;
    struct maze_arcs heap;
    bool failed;
};

void maze_open_push(struct maze_open_list *list, struct maze_arc arc);

/* Takes one of the cheapest. False, leaving it empty, once no bucket below `limit` has any. */
bool maze_open_pop(struct maze_open_list *list, int64_t limit, struct maze_arc *arc);

void maze_open_free(struct maze_open_list *list);

#endif
