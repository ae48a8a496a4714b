#include "board/engines/prover/fours.h"

enum { QUICK_PLIES = 15 };

static uint64_t failure_key(const struct prover *prover)
{
    return prover_key(prover, prover->board.hash, prover->attacker, ENTRY_NO_FOURS);
}

static bool skips(void *context, int limit)
{
    struct prover *prover = context;
    uint64_t failed_within = 0;

    return prover_meter_halted(&prover->meter) ||
           (prover_table_get(&prover->table, failure_key(prover), &failed_within) &&
            (int)failed_within >= limit);
}

static void note_failure(void *context, int limit, uint64_t nodes)
{
    struct prover *prover = context;

    if (!prover_meter_halted(&prover->meter))
        prover_table_put(&prover->table, failure_key(prover), (uint64_t)limit, nodes);
}

static int search(struct prover *prover, int side, const struct inarow_fours_memo *memo, int limit)
{
    return inarow_fours_win(
        &(struct inarow_fours){&prover->board, side, &prover->meter.nodes, prover->chain, memo},
        limit);
}

int prover_fours_complete(struct prover *prover, int limit)
{
    const struct inarow_fours_memo memo = {skips, note_failure, prover};
    const int plies = prover_fours_quick(prover, prover->attacker, limit);

    return plies > 0 ? plies : search(prover, prover->attacker, &memo, limit);
}

int prover_fours_quick(struct prover *prover, int side, int limit)
{
    return search(prover, side, NULL, MIN(limit, QUICK_PLIES));
}
