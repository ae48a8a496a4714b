/* What the queens program does with each board. */
#ifndef QUEENS_ANSWER_H
#define QUEENS_ANSWER_H

#include "queens/count/count.h"
#include "queens/formats/write.h"

enum queens_task { QUEENS_ONE, QUEENS_RANDOM, QUEENS_ALL, QUEENS_COUNT };

struct queens_request {
    enum queens_task task;
    struct queens_selection selection;     /* For all and count. */
    struct queens_count_settings settings; /* For count. */
    uint64_t number;                       /* For random and all: how many, or 0 for one and all. */
    uint64_t seed;                         /* For random. */
};

/* Writes the answer. A count of 0 is a yes. */
enum queens_outcome queens_answer(const struct queens_request *request,
                                  const struct queens_board *board, struct queens_writer *writer,
                                  struct error *err);

#endif
