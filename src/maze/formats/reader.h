#ifndef MAZE_FORMATS_READER_H
#define MAZE_FORMATS_READER_H

#include "base/input.h"
#include "maze/maze.h"

/* Takes one maze after another from an input. Give it `in` and `hints`, and zero the rest. */
struct maze_reader {
    struct input *in;
    const struct maze_hints *hints;

    /* Text stays in the input's buffer until its maze is done with. */
    size_t scanned, used;
    size_t lines_scanned;
    struct maze_line *paragraph; /* The lines since the last empty one. */
    struct span *lines;          /* The same, once they are all buffered and cannot move. */
    size_t count, capacity, lines_capacity;
    size_t next;       /* The first of them that no maze has taken. */
    size_t first_line; /* The number of the first of them. */
    uint64_t sizes[2]; /* What a header promised. */
    size_t size_count, size_line;
    bool any_maze, after_picture, ended;
};

enum maze_reading {
    MAZE_READ_MAZE,
    MAZE_READ_TEXT,  /* What follows the last maze. Only `text`, `line` and `doubts` are set. */
    MAZE_READ_FAULT, /* See `err`. Reading can go on. */
    MAZE_READ_END,
};

/* The maze borrows its text until the next call. Free it whatever the result. */
enum maze_reading maze_read(struct maze_reader *reader, struct maze *maze, struct error *err);

void maze_reader_free(struct maze_reader *reader);

#endif
