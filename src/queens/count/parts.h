/* Cuts the search of a small board into parts, one for each way to fill its first few rows, and
 * deals them out to shards in turn. */
#ifndef QUEENS_COUNT_PARTS_H
#define QUEENS_COUNT_PARTS_H

#include "queens/board.h"
#include "queens/count/walk.h"

struct queens_parts {
    uint64_t count; /* In this shard. */
    struct queens_bit_rows whole;
    struct queens_walk starts;
    struct queens_shard shard;
    uint64_t passed;
    bool least_only;
};

/* The number of things that fall to `shard` when `total` are dealt out. */
static inline uint64_t shard_share(struct queens_shard shard, uint64_t total)
{
    return total / shard.count + (shard.index < total % shard.count);
}

/* `board` has at most ROWS_MAX rows. With `unique`, the parts may leave out placements that are
 * not the least of their images. The answer is no if the board's queens attack each other. */
enum queens_outcome queens_parts_init(struct queens_parts *parts, const struct queens_board *board,
                                      bool unique, struct queens_shard shard, struct error *err);

/* Gives the parts in lexicographic order. Returns false when there are no more. */
bool queens_parts_next(struct queens_parts *parts, struct queens_bit_rows *part);

#endif
