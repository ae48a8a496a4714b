#ifndef MAZE_FORMATS_READER_H
#define MAZE_FORMATS_READER_H

#include "maze/formats/format.h"
#include "maze/formats/page.h"

/* Takes one maze after another from an input. Give it `in` and `hints`, and zero the rest. */
struct maze_reader {
    struct input *in;
    const struct maze_hints *hints;

    struct maze_page page;
    size_t bytes_lent, lines_lent; /* Of the last maze, if it was not read by lines. */
    void *rest;                    /* Further mazes that `format_of_rest` has parsed; or NULL. */
    const struct maze_format *format_of_rest;
    bool any_maze, after_binary, ended;
};

/* The maze borrows its text until the next call. Free it whatever the result. */
enum maze_reading maze_read(struct maze_reader *reader, struct maze *maze, struct error *err);

void maze_reader_free(struct maze_reader *reader);

#endif
