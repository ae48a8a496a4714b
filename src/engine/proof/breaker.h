/* The Maker-Breaker game: Maker wins by taking every cell of some row, and Breaker by preventing
 * it.
 *
 * Breaker makes no threats, so this is harder for a defender than the real game, and a win for
 * Breaker shows that the attacker cannot win. It is also far simpler: only the open rows matter. */
#ifndef ENGINE_PROOF_BREAKER_H
#define ENGINE_PROOF_BREAKER_H

#include "engine/proof/meter.h"
#include "engine/proof/pairing.h"
#include "engine/proof/table.h"

enum { BREAKER_MIRRORS_MAX = 7 };

/* The search looks only at Breaker's likeliest moves, so failure proves nothing. The table keeps
 * the work for the next call. */
struct breaker {
    struct proof_table *table;
    struct meter *meter;
    uint64_t last_node; /* Gives up when the meter has counted so many, or halts. */

    /* Permutations of the cells that may map a set of rows onto itself. */
    int mirror_count;
    uint8_t mirrors[BREAKER_MIRRORS_MAX][ROW_SET_CELLS];
};

/* On success these give the zone: Breaker plays only there, and would win if Maker had all else. */

/* Whether Breaker is shown to win with Maker to move. */
bool breaker_holds(const struct breaker *breaker, const struct row_set *rows, uint64_t *zone);

/* A cell by which Breaker, to move, is shown to win, or -1. There must be a row. */
int breaker_move(const struct breaker *breaker, const struct row_set *rows, uint64_t *zone);

#endif
