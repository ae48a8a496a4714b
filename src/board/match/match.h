#ifndef BOARD_MATCH_MATCH_H
#define BOARD_MATCH_MATCH_H

#include "base/latch.h"
#include "board/match/tally.h"
#include "board/match/referee.h"

/* Two pickers play each opening twice, A as x first. */

enum entrant { ENTRANT_A, ENTRANT_B };

static inline char entrant_letter(enum entrant entrant)
{
    return entrant == ENTRANT_A ? 'A' : 'B';
}

struct finished_game {
    uint64_t number; /* From 1. */
    const struct board_record *record;
    const char *forfeit; /* The reason, or NULL. */
    enum entrant forfeiter;
    const struct board_tally *tally; /* With this game. */
};

struct board_match_settings {
    struct board_picker_settings pickers[2]; /* By entrant. Each job has its own two. */
    uint64_t games;                          /* 0 is two for each opening. */
    unsigned jobs;
    bool has_sprt;
    struct board_sprt sprt;

    /* Once this is set, games in progress are abandoned. The match sets it when the test is
     * decided, and when something fails. */
    struct latch *stop;

    /* Called for one game at a time, in their order, on any thread. False stops the match. */
    bool (*finished)(void *context, const struct finished_game *game);
    void *context;
};

struct board_match_result {
    struct board_tally tally;
    uint64_t repeats;
    uint64_t forfeits[2], moves[2]; /* By entrant; `moves` counts those of abandoned games too. */
    int64_t cpu_ns[2];
};

struct board_match;

struct board_match *board_match_start(const struct board_match_settings *settings,
                                      struct error *err);

/* Queues the games of an unfinished opening, waiting if many are queued. Returns whether more
 * openings are wanted. */
bool board_match_add_opening(struct board_match *match, const struct board_record *opening);

/* Uses the openings again if games are still due, waits for all, ends the pickers and frees the
 * match. `result` is filled even on failure, which is ours and never a picker's. */
bool board_match_finish(struct board_match *match, struct board_match_result *result,
                        struct error *err);

#endif
