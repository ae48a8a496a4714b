#include <unistd.h>

#include "maze/cli/reading.h"
#include "maze/write/show.h"

struct run {
    struct maze_filter filter;
    struct maze_look look;
    size_t shown;
};

static enum status show(void *context, struct maze *maze, const char *file)
{
    struct run *run = context;
    struct error err;

    if (run->shown > 0 && run->look.style == MAZE_STYLE_SVG) {
        report_at(file, maze->line, "an SVG holds only the first maze; -f ppm takes many");
        return STATUS_ERROR;
    }
    if (run->shown++ > 0 && run->look.style != MAZE_STYLE_PPM)
        output_char(run->filter.out, '\n');
    return maze_show(run->filter.out, maze, run->look, &err) ? STATUS_OK : report_error(file, &err);
}

int main(int argc, char **argv)
{
    static const char *const styles[] = {"block", "posts", "box", "svg", "ppm", NULL};
    struct output out = output_to(STDOUT_FILENO);
    struct run run = {
        .filter = {.out = &out, .hints.use = MAZE_TO_SHOW, .process = show, .context = &run},
        .look.style = MAZE_STYLE_BOX,
    };
    enum color_mode color;
    int scale = 1;
    const struct option options[] = {
        {'f', "format", "STYLE", "how to draw; the default is box",
         STORE_CHOICE(&run.look.style, styles)},
        {0, "scale", "N", "pixels to a square in a PPM", store_int(&scale, 1, 100)},
        MAZE_READING_OPTIONS(&run.filter),
        option_color(&color),
        {0},
    };
    const struct usage usage = {
        .name = "maze-show",
        .operands = "[FILE...]",
        .summary = "Redraw each maze, with its path if it has one.",
        .examples = "maze-gen 20x10 | maze-solve | maze-show\nmaze-show -f block maze.pbm\n"
                    "maze-solve maze.txt | maze-show -f svg >maze.svg\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    run.look.color = color_wanted(color);
    run.look.scale = (size_t)scale;
    return (int)finish_output(&out, maze_filter_run(&run.filter, files));
}
