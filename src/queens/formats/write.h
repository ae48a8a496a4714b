/* Placements and counts as text. A failed write is remembered in the output. */
#ifndef QUEENS_FORMATS_WRITE_H
#define QUEENS_FORMATS_WRITE_H

#include "base/output.h"

enum queens_format { QUEENS_GRID, QUEENS_COLUMNS };

struct queens_writer {
    struct output *out;
    enum queens_format format;
    bool has_written; /* Each grid after the first gets an empty line above it. */
};

/* Writes `count` rows of a placement of `size`, from row `first`. The rows must come in order. */
void queens_write_rows(struct queens_writer *writer, uint32_t size, uint32_t first, uint32_t count,
                       const uint32_t *columns);

void queens_write_total(struct output *out, __uint128_t total);

#endif
