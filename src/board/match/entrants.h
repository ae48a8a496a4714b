#ifndef BOARD_MATCH_ENTRANTS_H
#define BOARD_MATCH_ENTRANTS_H

#include "board/protocols/picker.h"

enum { ENTRANTS_MAX = 256 };

/* A picker in a match. */
struct board_entrant {
    struct board_picker_settings picker;
    struct span name; /* Within `letters`, or borrowed. */
    char letters[2];

    uint64_t forfeits;
    uint64_t moves; /* Those of abandoned games too. */
    int64_t cpu_ns;
};

/* Names them from a list with commas, or if that is NULL, A to Z and then AA, AB and so on. */
bool board_entrants_name(struct board_entrant *entrants, unsigned count, const char *list,
                         struct error *err);

#endif
