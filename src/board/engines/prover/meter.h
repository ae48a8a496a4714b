/* Counts the nodes of a search, and says when to halt: at the end of the slice of work that is
 * under way, or for good once the user's limits are reached. */
#ifndef BOARD_ENGINES_PROVER_METER_H
#define BOARD_ENGINES_PROVER_METER_H

#include "board/engines/request.h"

struct prover_meter {
    struct board_budget budget;
    uint64_t nodes;
    uint64_t slice_end, next_check;
    bool spent; /* The user's limits are reached. */
};

struct prover_meter prover_meter_start(const struct board_request *request);

/* Begins a slice of `nodes` more. */
void prover_meter_allow(struct prover_meter *meter, uint64_t nodes);

/* Begins a slice that ends at `last_node`, and no sooner even if the user's limits are reached. */
void prover_meter_insist(struct prover_meter *meter, uint64_t last_node);

/* The slow half of prover_meter_halted(). */
bool prover_meter_check(struct prover_meter *meter);

/* Once true, it stays so until the next slice. */
static inline bool prover_meter_halted(struct prover_meter *meter)
{
    return meter->nodes >= meter->next_check && prover_meter_check(meter);
}

#endif
