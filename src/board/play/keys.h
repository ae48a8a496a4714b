#ifndef BOARD_PLAY_KEYS_H
#define BOARD_PLAY_KEYS_H

#include <stdbool.h>

struct board_key {
    int code; /* As from getch(). KEY_MOUSE is a press of the left button, at `y` and `x`. */
    int y, x;
};

/* Does not wait. False if nothing has been pressed; the code is ERR for what has no meaning. */
bool board_key_read(struct board_key *key);

#endif
