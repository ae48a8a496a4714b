#ifndef BOARD_CLI_PLAYING_H
#define BOARD_CLI_PLAYING_H

#include "board/cli/records.h"
#include "board/play/game_session.h"

/* What board-play does once its options are read. */

struct board_playing {
    struct board_game_session_settings settings; /* A delay below 0 asks for the usual one. */
    struct board_record record;
    struct board_position start;
    enum color_mode color;
};

/* Reads the last record of a file. Reports, and fails, if any is bad or there is none. After "-",
 * standard input becomes the terminal, if there is one. */
bool board_playing_load(struct board_record *record, const char *path, const struct hints *hints);

/* Plays, and writes the records to standard output. */
enum status board_playing_run(const struct board_playing *playing);

#endif
