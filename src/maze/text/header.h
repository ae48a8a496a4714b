#ifndef MAZE_TEXT_HEADER_H
#define MAZE_TEXT_HEADER_H

#include "maze/ends/stated.h"

/* The sizes and ends that stand before or after a maze: bare numbers, or "start: (1, 2)". */

enum { MAZE_HEADER_NUMBERS_MAX = 6 };

enum maze_end_kind { MAZE_NO_END, MAZE_START, MAZE_GOAL };

struct maze_numbers {
    uint64_t values[2 * (MAZE_STATED_ENDS_MAX - 1)];
    size_t count; /* May be more than fit. */
};

/* Zero it, and add lines. */
struct maze_header {
    struct maze_numbers bare, starts, goals;
    size_t bare_line, named_line; /* Where the first of each kind stands. */
    enum maze_axes axes;
    enum maze_end_kind named; /* What the next numbers are. */

    struct maze_pair size; /* The first line of two numbers, if `size_line` is not 0. */
    size_t size_line;

    bool has_moves; /* A path is spelt out, which leads so far in all: */
    int64_t down, right;
};

void maze_header_add_line(struct maze_header *header, struct span line, size_t number);

void maze_header_add_end(struct maze_header *header, enum maze_end_kind kind, struct maze_pair pair,
                         enum maze_axes axes);

/* For a maze whose own positions count from `least`, and are perhaps written as x, y. */
void maze_header_rebase(struct maze_header *header, struct maze_point least, bool x_first);

/* Which end a key such as "exit", "start_pos" or "goalX" speaks of. */
enum maze_end_kind maze_end_named(struct span key);

/* Whether it is a path in the letters of the compass, such as "SSEEN". */
bool maze_is_moves(struct span line);

/* Its `count` is 0 if the header states none. */
struct maze_stated_ends maze_header_ends(const struct maze_header *header);

/* Whether it names an end and gives its position, as "End: 1,1" does. */
bool maze_names_an_end(struct span line);

/* Reads a line of a few numbers, such as `10 20` or `10x20`. Returns how many, or 0. */
size_t maze_header_numbers(struct span line, uint64_t numbers[MAZE_HEADER_NUMBERS_MAX]);

#endif
