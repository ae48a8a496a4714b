#include <unistd.h>

#include "maze/cli/solving.h"

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct maze_solving run = {.filter.out = &out};
    enum color_mode color;
    const struct option options[] = {
        maze_option_algorithm(&run.method.algorithm),
        maze_option_print(&run.printer),
        {'H', "with-filename", NULL, "add file:line to answers of one line",
         store_flag(&run.with_filename)},
        MAZE_READING_OPTIONS(&run.filter),
        maze_option_turn_cost(&run.method.rules),
        maze_option_diagonal(&run.method.rules),
        {0, "nearest", NULL, "with no path, go to the square nearest the goal",
         store_flag(&run.method.nearest)},
        {0, "mark", "CHAR", "draw the path with CHAR", store_string(&run.pen.mark)},
        {0, "trace", NULL, "also draw the squares that were tried", store_flag(&run.method.trace)},
        {0, "queries", "FILE", "print a length for each line of a Moving AI .scen",
         store_string(&run.queries)},
        option_jobs(&run.jobs),
        option_color(&color),
        {0},
    };
    const struct usage usage = {
        .name = "maze-solve",
        .operands = "[FILE...]",
        .summary = "Write each maze back as it came, with a path drawn through it.",
        .examples =
            "maze-gen 20x10 | maze-solve\nmaze-solve -p length -H *.txt\n"
            "maze-solve --walls 0 --from 0,0 --to 30,30 maze.csv\n"
            "maze-solve --cost '~=5' -p cost terrain.txt\nmaze-solve maze.png >solved.png\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    run.pen.color = color_wanted(color);
    return (int)finish_output(&out, maze_solving_run(&run, files));
}
