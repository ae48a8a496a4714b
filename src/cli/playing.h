#ifndef CLI_PLAYING_H
#define CLI_PLAYING_H

#include "cli/records.h"
#include "play/sitting.h"

/* What board-play does once its options are read. */

struct playing {
    struct sitting_settings settings; /* A delay below 0 asks for the usual one. */
    struct record record;
    struct position start;
    enum color_mode color;
};

/* Reads the last record of a file. Reports, and fails, if any is bad or there is none. After "-",
 * standard input becomes the terminal, if there is one. */
bool playing_load(struct record *record, const char *path, const struct hints *hints);

/* Plays, and writes the records to standard output. */
enum status playing_run(const struct playing *playing);

#endif
