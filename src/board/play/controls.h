#ifndef BOARD_PLAY_CONTROLS_H
#define BOARD_PLAY_CONTROLS_H

#include "base/latch.h"
#include "board/play/game_session.h"

/* Plays by keyboard and mouse on the open terminal, until the player quits or interrupts.
 * `complaints` is the pickers' standard error: an empty file that can be read, or -1. */
void board_controls_run(struct board_game_session *session, int complaints, bool color,
                        struct latch *interrupt);

#endif
