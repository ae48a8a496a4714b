#ifndef BOARD_MATCH_RATINGS_RESULTS_H
#define BOARD_MATCH_RATINGS_RESULTS_H

#include "board/games/position.h"
#include "board/match/ratings/key_table.h"

/* The games between two players. */
struct board_pairing {
    uint32_t players[2];
    uint64_t wins[2], draws;
};

/* The games of one player, against one opponent or all. */
struct board_standing {
    uint64_t wins, draws, losses;
};

/* Who beat whom how often. It grows with the pairs that have met, and not with their games. */
struct board_results {
    struct board_key_table names; /* It numbers the players. */
    struct board_key_table pairs; /* It numbers `pairings`. */
    struct board_pairing *pairings;
    size_t capacity;
};

void board_results_init(struct board_results *results);
void board_results_free(struct board_results *results);

/* A finished game between two different names. After a failure, only freeing is left. */
bool board_results_add(struct board_results *results, struct span x, struct span o,
                       enum outcome outcome, struct error *err);

/* All 0 if they never met. */
struct board_standing board_results_between(const struct board_results *results, uint32_t player,
                                            uint32_t opponent);

static inline struct board_standing board_pairing_standing(const struct board_pairing *pairing,
                                                           uint32_t player)
{
    const bool second = pairing->players[1] == player;

    return (struct board_standing){pairing->wins[second], pairing->draws, pairing->wins[!second]};
}

static inline uint32_t board_pairing_opponent(const struct board_pairing *pairing, uint32_t player)
{
    return pairing->players[pairing->players[0] == player];
}

static inline uint64_t board_standing_games(struct board_standing standing)
{
    return standing.wins + standing.draws + standing.losses;
}

static inline double board_standing_points(struct board_standing standing)
{
    return (double)standing.wins + (double)standing.draws / 2;
}

#endif
