#ifndef BOARD_MATCH_MATCH_H
#define BOARD_MATCH_MATCH_H

#include "base/latch.h"
#include "board/match/entrants.h"
#include "board/match/referee.h"
#include "board/match/tally.h"

/* Each pair of entrants plays each opening twice, first with the earlier one as x. */

struct board_match_game {
    uint64_t number; /* From 1. */
    const struct board_record *record;
    const struct board_entrant *players[2]; /* By side. */
    const char *forfeit;                    /* Why the side to move lost, or NULL. */
    const struct board_tally *tally;        /* With this game. */
};

struct board_match_settings {
    struct board_entrant *entrants; /* Borrowed. The match adds to their totals. */
    unsigned entrant_count;
    uint64_t games; /* For each pair; 0 is two for each opening. */
    unsigned jobs;  /* Each has its own processes. */
    bool has_sprt;  /* Only between two. */
    struct board_sprt sprt;

    /* Once this is set, games in progress are abandoned. The match sets it when the test is
     * decided, and when something fails. */
    struct latch *stop;

    /* Called for one game at a time, in their order, on any thread. False stops the match. */
    bool (*finished)(void *context, const struct board_match_game *game);
    void *context;
};

struct board_match_result {
    struct board_tally tally; /* For the earlier entrant of each game. */
    uint64_t repeats;
};

struct board_match;

/* How many of the jobs the limit on open files allows, once that has been raised; at least 1. */
unsigned board_match_jobs_possible(const struct board_match_settings *settings);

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
