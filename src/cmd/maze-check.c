#include <unistd.h>

#include "maze/cli/checking.h"
#include "maze/cli/solving.h"

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct maze_checking run = {.filter.out = &out};
    const struct option options[] = {
        {0, "shortest", NULL, "fail a path that is right but longer",
         store_flag(&run.needs_shortest)},
        {'H', "with-filename", NULL, "add the file:line of each answer",
         store_flag(&run.with_filename)},
        MAZE_READING_OPTIONS(&run.filter),
        maze_option_turn_cost(&run.rules),
        maze_option_diagonal(&run.rules),
        {0},
    };
    const struct usage usage = {
        .name = "maze-check",
        .operands = "MAZE [ANSWER...]",
        .summary =
            "Say whether each answer, a drawing, moves or positions, is a path through MAZE.",
        .examples = "echo DDRRU | maze-check maze.txt\nmaze-check -H maze.txt answers/*\n"
                    "./my-solver <maze.txt | maze-check --shortest maze.txt\n",
        .options = options,
    };
    char **operands = options_parse(&usage, argc, argv);

    return (int)finish_output(&out, maze_checking_run(&run, operands));
}
