#include "unit/maze/mazes.h"

#include <check.h>

void sample_read(struct sample *sample, struct span text)
{
    static const struct maze_hints no_hints;
    struct error err = {0};

    *sample = (struct sample){.in = input_from_memory(text),
                              .reader = {.in = &sample->in, .hints = &no_hints}};
    ck_assert_msg(maze_read(&sample->reader, &sample->maze, &err) == MAZE_READ_MAZE, "%s:\n%.*s",
                  err.text, (int)MIN(text.len, 3000), text.text);
}

void sample_free(struct sample *sample)
{
    struct error err;

    maze_path_free(&sample->path);
    maze_free(&sample->maze);
    maze_reader_free(&sample->reader);
    input_close(&sample->in, &err);
}

const struct maze_path *sample_solve(struct sample *sample, struct maze_method method)
{
    struct error err;
    const enum maze_outcome outcome =
        maze_solve(&sample->maze.grid, &sample->maze.ends, method, &sample->path, &err);

    ck_assert_int_ne(outcome, MAZE_FAILED);
    return outcome == MAZE_FOUND ? &sample->path : NULL;
}

int count_generators(void)
{
    int count = 1;

    while (maze_generators[count] != NULL)
        count++;
    return count;
}

const struct maze_generator *some_generator(uint64_t number)
{
    return maze_generators[number % (uint64_t)count_generators()];
}

struct output generate(struct maze_plan plan, struct random *random, enum maze_style style)
{
    struct output out = output_in_memory();
    struct error err;

    ck_assert(maze_draw_new(&out, &plan, random, style, &err));
    return out;
}
