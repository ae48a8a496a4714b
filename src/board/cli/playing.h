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

/* Takes up the last record of a file. Reports, and fails, if any is bad, there is none, or it is
 * not of `game`, which may be NULL. After "-", standard input becomes the terminal, if there is
 * one. */
bool board_playing_resume(struct board_playing *playing, const char *path, const char *game,
                          struct hints hints);

/* Plays, and writes the records to standard output. */
enum status board_playing_run(const struct board_playing *playing);

#endif
