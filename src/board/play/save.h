#ifndef BOARD_PLAY_SAVE_H
#define BOARD_PLAY_SAVE_H

#include "board/formats/record.h"

/* Adds the game to the end of a file, in the format that its extension names, or else as a line.
 * No shell has seen the path, so a leading ~/ is expanded here. */
bool board_save_game(const char *path, const struct board_record *game, struct error *err);

#endif
