#ifndef BOARD_PROTOCOLS_VOTE_H
#define BOARD_PROTOCOLS_VOTE_H

#include "base/thread.h"
#include "board/protocols/picker.h"

/* Several pickers, asked about one position at once. */

enum { VOTERS_MAX = THREADS_MAX };

enum board_vote_rule {
    VOTE_MAJORITY, /* The move with most votes; a tie goes to the one of the earliest picker. */
    VOTE_FIRST,    /* The move of the earliest picker that has one. Later ones are not awaited. */
};

struct board_voter {
    struct board_picker picker;

    /* Its part in the last vote. PICK_PENDING if its answer was not needed. */
    enum board_pick pick;
    int move;         /* MOVE_NONE for a resignation. */
    struct error err; /* For PICK_FORFEIT and PICK_FAILED. */
};

static inline bool board_voter_has_voted(const struct board_voter *voter)
{
    return voter->pick == PICK_MOVED || voter->pick == PICK_RESIGNED;
}

/* Asks all about an unfinished record. A move outside its `choices` is a forfeit. Fails only
 * through a fault of ours, or if a command cannot be run. */
bool board_vote_hold(struct board_voter *voters, unsigned count, enum board_vote_rule rule,
                     const struct board_record *record, struct error *err);

/* The moves that got votes, the winner first. */
struct board_vote_tally {
    unsigned count;
    struct board_vote_share {
        int move;
        unsigned votes;
    } shares[VOTERS_MAX];
};

void board_vote_count(struct board_vote_tally *tally, const struct board_voter *voters,
                      unsigned count);

#endif
