/* The Maker-Breaker game: Maker wins by taking every cell of some row, and Breaker by preventing
 * it.
 *
 * Breaker makes no threats, so this is harder for a defender than the real game, and a win for
 * Breaker shows that the attacker cannot win. It is also far simpler: only the open rows matter. */
#ifndef BOARD_ENGINES_PROVER_BREAKER_H
#define BOARD_ENGINES_PROVER_BREAKER_H

#include "board/engines/prover/meter.h"
#include "board/engines/prover/pairing.h"
#include "board/engines/prover/transpositions.h"

enum { BREAKER_MIRRORS_MAX = 7 };

/* The search looks only at Breaker's likeliest moves, so failure proves nothing. The table keeps
 * the work for the next call. */
struct prover_breaker {
    struct prover_table *table;
    struct prover_meter *meter;
    uint64_t last_node; /* Gives up when the meter has counted so many, or halts. */

    /* Permutations of the cells that may map a set of rows onto itself. */
    int mirror_count;
    uint8_t mirrors[BREAKER_MIRRORS_MAX][ROW_SET_CELLS];
};

/* On success these give the zone: Breaker plays only there, and would win if Maker had all else. */

/* Whether Breaker is shown to win with Maker to move. */
bool prover_breaker_holds(const struct prover_breaker *breaker, const struct row_set *rows,
                          uint64_t *zone);

/* A cell by which Breaker, to move, is shown to win, or -1. There must be a row. */
int prover_breaker_move(const struct prover_breaker *breaker, const struct row_set *rows,
                        uint64_t *zone);

#endif
