#ifndef MAZE_CHECK_VERDICT_H
#define MAZE_CHECK_VERDICT_H

#include "maze/maze.h"
#include "maze/solve/rules.h"

/* A maze that answers are checked against. */
struct maze_puzzle {
    const struct maze *maze;
    struct maze_rules rules;
    bool has_path;
    double least_cost;
};

enum maze_grade { MAZE_SHORTEST, MAZE_LONGER, MAZE_WRONG };

struct maze_verdict {
    enum maze_grade grade;
    double length, cost; /* Unless it is wrong, or the puzzle has no path. */
    struct error fault;  /* The first, if it is wrong. */
    bool is_other_maze;
};

/* Solves the maze, which must outlive the puzzle. The costs of `rules` are taken from it. */
bool maze_puzzle_init(struct maze_puzzle *puzzle, struct maze *maze, struct maze_rules rules,
                      struct error *err);

/* For a way from the start to a goal that breaks no rule. */
void maze_grade_cost(const struct maze_puzzle *puzzle, double length, double cost,
                     struct maze_verdict *verdict);
void maze_grade_path(const struct maze_puzzle *puzzle, const struct maze_path *path,
                     struct maze_verdict *verdict);

/* Makes the verdict wrong, and returns false. */
bool maze_reject(struct maze_verdict *verdict, const char *format, ...) PRINTF_LIKE(2, 3);

struct maze_place_name {
    char text[48];
};

struct maze_place_name maze_name_place(const struct maze_grid *grid, size_t at); /* "ROW,COL" */

#endif
