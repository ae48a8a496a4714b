#include <unistd.h>

#include "maze/cli/generating.h"

int main(int argc, char **argv)
{
    static const char *const styles[] = {"block", "posts", "box", NULL};
    static const char *const ends[] = {"corners", "farthest", "random", NULL};
    static const char *const sizes[] = {"20x10", NULL};
    struct output out = output_to(STDOUT_FILENO);
    struct maze_generating run = {.out = &out, .number = 1};
    const struct option options[] = {
        maze_option_generator(&run.plan.generator),
        {0, "braid", "FRACTION", "open this share of the dead ends, making loops",
         store_fraction(&run.plan.braid)},
        {0, "ends", "WHERE", "where the ends lie", STORE_CHOICE(&run.plan.ends, ends)},
        {0, "gates", NULL, "open the border at the ends, instead of marking them",
         store_flag(&run.plan.gates)},
        {0, "mask", "FILE", "fill the shape of a text or picture; the size is then optional",
         store_string(&run.mask)},
        {0, "invert", NULL, "fill the background of the mask instead", store_flag(&run.invert)},
        {'f', "format", "STYLE", "how to draw it", STORE_CHOICE(&run.style, styles)},
        {'n', "number", "N", "make N mazes", store_uint64(&run.number, 0, UINT64_MAX)},
        option_seed(&run.seed),
        {0},
    };
    const struct usage usage = {
        .name = "maze-gen",
        .operands = "COLSxROWS",
        .summary = "Make a random maze of that many cells.",
        .examples = "maze-gen 20x10 | maze-solve\nmaze-gen 12x8 -a wilson -f box --gates\n"
                    "maze-gen 30x30 --braid 0.5 -n 100 | maze-solve -p length\n"
                    "maze-gen 40x40 --mask heart.png --ends farthest\n",
        .options = options,
        .first_words = sizes,
    };
    char **operands = options_parse(&usage, argc, argv);

    return (int)finish_output(&out, maze_generating_run(&run, operands));
}
