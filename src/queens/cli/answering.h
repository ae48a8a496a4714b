/* The body of queens. */
#ifndef QUEENS_CLI_ANSWERING_H
#define QUEENS_CLI_ANSWERING_H

#include "cli/options.h"
#include "cli/report.h"
#include "queens/answer.h"

struct queens_answering {
    struct queens_request request; /* Without its task. */
    struct queens_writer writer;
    bool count, all, random, check;
    bool seed_given;
};

struct store queens_store_shard(struct queens_shard *shard);

/* Exits if the options do not go together. */
enum status queens_answering_run(struct queens_answering *answering, char *const *operands);

#endif
