#include "board/match/repeats.h"

#include "base/hash.h"
#include "base/memory.h"

enum { SLOTS = 1 << 19, PROBES = 8 };

bool board_repeats_init(struct board_repeats *repeats, struct error *err)
{
    *repeats = (struct board_repeats){.seen = pages_alloc(SLOTS * sizeof *repeats->seen)};
    return repeats->seen != NULL || error_no_memory(err);
}

void board_repeats_free(struct board_repeats *repeats)
{
    pages_free(repeats->seen, SLOTS * sizeof *repeats->seen);
}

/* Never 0, which marks a free slot. */
static uint64_t fingerprint(const struct board_record *game, uint64_t pairing)
{
    const struct board_move_list *moves = &game->moves;
    const uint64_t start = hash_bytes(game->start.stones, sizeof game->start.stones);
    const uint64_t play = hash_bytes(moves->moves, (size_t)moves->count * sizeof moves->moves[0]);

    return hash_mix(hash_mix(start + 2 * pairing + game->start.turn) + play) | UINT64_C(1) << 63;
}

void board_repeats_add(struct board_repeats *repeats, const struct board_record *game,
                       uint64_t pairing)
{
    const uint64_t print = fingerprint(game, pairing);
    uint64_t *slot = &repeats->seen[print % SLOTS];

    for (uint64_t probe = 1; probe < PROBES && *slot != 0 && *slot != print; probe++)
        slot = &repeats->seen[(print + probe) % SLOTS];
    repeats->count += *slot == print;
    *slot = print;
}
