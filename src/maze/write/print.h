/* The answers of maze-solve that take one line. */
#ifndef MAZE_WRITE_PRINT_H
#define MAZE_WRITE_PRINT_H

#include "base/output.h"
#include "maze/maze.h"
#include "maze/solve/solve.h"

struct maze_answer {
    struct maze *maze;            /* As the search left it. */
    const struct maze_path *path; /* NULL if there is none. */
    struct maze_method method;
    const char *file; /* NULL unless it is to be named. */
};

struct maze_printer {
    const char *name;
    /* Does not end the line. May change the grid's marks. False, with nothing written, if memory
     * runs out. */
    bool (*print)(struct output *out, const struct maze_answer *answer);
    bool names_file; /* It does so itself. */
};

enum { MAZE_PRINTERS_MAX = 15 };

/* Ended by one with no name. */
extern const struct maze_printer maze_printers[MAZE_PRINTERS_MAX + 1];

/* A length or a cost: whole if it can be, and with diagonals always to six decimals. */
void maze_print_amount(struct output *out, double amount, bool diagonal);

/* With a tab and "file:line" first, unless `file` is NULL. */
void maze_end_line(struct output *out, const char *file, size_t line);

#endif
