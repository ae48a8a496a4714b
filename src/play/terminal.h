#ifndef PLAY_TERMINAL_H
#define PLAY_TERMINAL_H

#include <stdbool.h>

/* Curses on the terminal of standard input, so that standard output stays free for the record.
 * There is one terminal to a process. */

/* False, with nothing changed, if there is none or it cannot move its cursor. From now on a signal
 * that has no handler and ends the process restores the terminal first. */
bool terminal_open(void);

void terminal_close(void);

#endif
