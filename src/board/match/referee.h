#ifndef BOARD_MATCH_REFEREE_H
#define BOARD_MATCH_REFEREE_H

#include "board/protocols/picker.h"

enum board_game_end {
    GAME_PLAYED,    /* To its end, or to a resignation. */
    GAME_FORFEITED, /* By the side to move; the reason is also in a `forfeit` note. */
    GAME_ABANDONED, /* Because `wake_fd` could be read. */
    GAME_FAILED,    /* Through a fault of ours. */
};

struct board_game_report {
    enum board_game_end end;
    struct error reason; /* For a forfeit or a failure. */
    uint64_t asked[2];   /* The positions put to each side. */
};

/* Plays on from the record, with pickers[side] for each side, until `result` is set or `wake_fd`
 * can be read. A forced pass is played without asking. */
void board_referee_play(struct board_record *record, struct board_picker *const pickers[2],
                        int wake_fd, struct board_game_report *report);

#endif
