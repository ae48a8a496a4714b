#ifndef BOARD_PLAY_TERMINAL_H
#define BOARD_PLAY_TERMINAL_H

#include <stdbool.h>

/* Curses on the terminal of standard input, so that standard output stays free for the record.
 * There is one terminal to a process. */

/* False, with nothing changed, if there is none or it cannot move its cursor. From now on a signal
 * that has no handler and ends the process restores the terminal first. */
bool board_terminal_open(void);

void board_terminal_close(void);

#endif
