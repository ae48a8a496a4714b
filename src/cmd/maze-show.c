#include <unistd.h>

#include "maze/cli/showing.h"

int main(int argc, char **argv)
{
    struct output out = output_to(STDOUT_FILENO);
    struct maze_showing run = {.filter.out = &out};
    enum color_mode color;
    int scale = 0, columns = 0;
    const struct option options[] = {
        maze_option_view(&run.view),
        {0, "scale", "N", "pixels to a square in a PNG or PPM", store_int(&scale, 1, 100)},
        {0, "heat", NULL, "colour the floor by its distance from the start",
         store_flag(&run.look.heat)},
        {0, "columns", "N", "make one SVG sheet, with N mazes in each row",
         store_int(&columns, 1, 1000)},
        {0, "paper", "SIZE", "the size of the sheet",
         STORE_CHOICE(&run.poster.paper, maze_paper_names)},
        {0, "title", "TEXT", "a line above the mazes", store_string(&run.poster.title)},
        {0, "footer", "TEXT", "a line at the foot of the sheet", store_string(&run.poster.footer)},
        MAZE_READING_OPTIONS(&run.filter),
        option_color(&color),
        {0},
    };
    const struct usage usage = {
        .name = "maze-show",
        .operands = "[FILE...]",
        .summary = "Redraw each maze, with its path if it has one.",
        .examples = "maze-gen 20x10 | maze-solve | maze-show\n"
                    "maze-solve --trace maze.txt | maze-show -f png >maze.png\n"
                    "maze-gen 15x20 --gates -n 4 | maze-show --columns 2 --paper a4 >page.svg\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    run.look.color = color_wanted(color);
    run.look.scale = (size_t)scale;
    run.poster.columns = (size_t)columns;
    return (int)finish_output(&out, maze_showing_run(&run, files));
}
