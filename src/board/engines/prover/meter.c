#include "board/engines/prover/meter.h"

enum { NODES_PER_CHECK = 512 };

struct prover_meter prover_meter_start(const struct board_request *request)
{
    return (struct prover_meter){.budget = board_budget_start(request)};
}

void prover_meter_allow(struct prover_meter *meter, uint64_t nodes)
{
    meter->slice_end = meter->nodes + nodes;
    meter->next_check = meter->nodes;
}

void prover_meter_insist(struct prover_meter *meter, uint64_t last_node)
{
    meter->slice_end = meter->next_check = last_node;
}

bool prover_meter_check(struct prover_meter *meter)
{
    const uint64_t most = meter->budget.request->limits.nodes;

    meter->spent = meter->spent || board_budget_spent(&meter->budget, meter->nodes);
    if (meter->spent || meter->nodes >= meter->slice_end)
        return true;
    meter->next_check = MIN(meter->nodes + NODES_PER_CHECK, meter->slice_end);
    if (most > 0)
        meter->next_check = MIN(meter->next_check, most);
    return false;
}
