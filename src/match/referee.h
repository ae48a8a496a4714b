#ifndef MATCH_REFEREE_H
#define MATCH_REFEREE_H

#include "protocol/picker.h"

enum game_end {
    GAME_PLAYED,    /* To its end, or to a resignation. */
    GAME_FORFEITED, /* By the side to move; the reason is also in a `forfeit` note. */
    GAME_ABANDONED, /* On a wake-up call. */
    GAME_FAILED,    /* Through a fault of ours. */
};

struct game_report {
    enum game_end end;
    struct error reason; /* For a forfeit or a failure. */
    uint64_t asked[2];   /* The positions put to each side. */
};

/* Plays on from the record, with pickers[side] for each side, until `result` is set or `wake_fd`
 * can be read. A forced pass is played without asking. */
void referee_play(struct record *record, struct picker *const pickers[2], int wake_fd,
                  struct game_report *report);

#endif
