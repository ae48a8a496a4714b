/* Counts the nodes of a search, and says when to halt: at the end of the slice of work that is
 * under way, or for good once the user's limits are reached. */
#ifndef ENGINE_PROOF_METER_H
#define ENGINE_PROOF_METER_H

#include "search/request.h"

struct meter {
    struct budget budget;
    uint64_t nodes;
    uint64_t slice_end, next_check;
    bool spent; /* The user's limits are reached. */
};

struct meter meter_start(const struct request *request);

/* Begins a slice of `nodes` more. */
void meter_allow(struct meter *meter, uint64_t nodes);

/* Begins a slice that ends at `last_node`, and no sooner even if the user's limits are reached. */
void meter_insist(struct meter *meter, uint64_t last_node);

/* The slow half of meter_halted(). */
bool meter_check(struct meter *meter);

/* Once true, it stays so until the next slice. */
static inline bool meter_halted(struct meter *meter)
{
    return meter->nodes >= meter->next_check && meter_check(meter);
}

#endif
