#ifndef BOARD_PLAY_COMMANDS_H
#define BOARD_PLAY_COMMANDS_H

#include "board/play/game_session.h"

/* Carries out a move or a command as it was typed. False if it is refused; the message says why. */
bool board_command_obey(struct board_game_session *session, struct span text);

/* Whether the text is a command that leaves the game as it stands. */
bool board_command_only_looks(struct span text);

#endif
