#include "engine/proof/meter.h"

enum { NODES_PER_CHECK = 512 };

struct meter meter_start(const struct request *request)
{
    return (struct meter){.budget = budget_start(request)};
}

void meter_allow(struct meter *meter, uint64_t nodes)
{
    meter->slice_end = meter->nodes + nodes;
    meter->next_check = meter->nodes;
}

void meter_insist(struct meter *meter, uint64_t last_node)
{
    meter->slice_end = meter->next_check = last_node;
}

bool meter_check(struct meter *meter)
{
    const uint64_t most = meter->budget.request->limits.nodes;

    meter->spent = meter->spent || budget_spent(&meter->budget, meter->nodes);
    if (meter->spent || meter->nodes >= meter->slice_end)
        return true;
    meter->next_check = MIN(meter->nodes + NODES_PER_CHECK, meter->slice_end);
    if (most > 0)
        meter->next_check = MIN(meter->next_check, most);
    return false;
}
