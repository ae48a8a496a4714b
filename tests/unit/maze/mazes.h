#ifndef TESTS_UNIT_MAZE_MAZES_H
#define TESTS_UNIT_MAZE_MAZES_H

#include "maze/formats/reader.h"
#include "maze/write/style.h"
#include "maze/write/write.h"

/* The first maze of a text, which must outlive it. */
struct sample {
    struct input in;
    struct maze_reader reader;
    struct maze maze;
    struct maze_path path;
};

/* Fails the test unless there is a maze. */
void sample_read(struct sample *sample, struct span text);
void sample_free(struct sample *sample);

/* Returns the path, or NULL if there is none. */
const struct maze_path *sample_solve(struct sample *sample, struct maze_method method);

int count_generators(void);
const struct maze_generator *some_generator(uint64_t number); /* Goes round the table. */

struct output generate(struct maze_plan plan, struct random *random, enum maze_style style);

#endif
