#ifndef QUEENS_COUNT_LIST_H
#define QUEENS_COUNT_LIST_H

#include "queens/board.h"

/* Which of a board's completions are meant. */
struct queens_selection {
    bool unique; /* Of those that are images of one another, only the least. */
    struct queens_shard shard;
};

/* Calls `visit` with each placement in lexicographic order, until it returns false. The answer is
 * no if the board has no completion in any shard. Fails for lack of memory, or at once if the
 * board is too large. */
enum queens_outcome queens_list(const struct queens_board *board, struct queens_selection selection,
                                bool (*visit)(void *context, const uint32_t *placement),
                                void *context, struct error *err);

#endif
