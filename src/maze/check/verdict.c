#include "maze/check/verdict.h"

#include <stdarg.h>
#include <stdio.h>

#include "maze/solve/solve.h"

bool maze_puzzle_init(struct maze_puzzle *puzzle, struct maze *maze, struct maze_rules rules,
                      struct error *err)
{
    struct maze_path path = {0};

    rules.costs = maze->costs;

    const enum maze_outcome outcome =
        maze_solve(&maze->grid, &maze->ends, (struct maze_method){.rules = rules}, &path, err);
    *puzzle = (struct maze_puzzle){maze, rules, .has_path = outcome == MAZE_FOUND};
    if (puzzle->has_path)
        puzzle->least_cost = maze_path_cost(&path, &maze->grid, &rules);
    maze_path_free(&path);
    return outcome != MAZE_FAILED;
}

void maze_grade_cost(const struct maze_puzzle *puzzle, double length, double cost,
                     struct maze_verdict *verdict)
{
    /* Equal totals may be rounded differently, but whole numbers must stay apart. */
    const double rounding = MIN(puzzle->least_cost * 1e-12, 0.25);

    *verdict =
        (struct maze_verdict){cost <= puzzle->least_cost + rounding ? MAZE_SHORTEST : MAZE_LONGER,
                              .length = length, cost};
}

void maze_grade_path(const struct maze_puzzle *puzzle, const struct maze_path *path,
                     struct maze_verdict *verdict)
{
    maze_grade_cost(puzzle, maze_path_length(path),
                    maze_path_cost(path, &puzzle->maze->grid, &puzzle->rules), verdict);
}

bool maze_reject(struct maze_verdict *verdict, const char *format, ...)
{
    va_list args;

    verdict->grade = MAZE_WRONG;
    verdict->fault.line = 0;
    va_start(args, format);
    vsnprintf(verdict->fault.text, sizeof verdict->fault.text, format, args);
    va_end(args);
    return false;
}

struct maze_place_name maze_name_place(const struct maze_grid *grid, size_t at)
{
    const struct maze_point cell = maze_cell_of(grid, at);
    struct maze_place_name name;

    snprintf(name.text, sizeof name.text, "%zu,%zu", cell.row, cell.col);
    return name;
}
