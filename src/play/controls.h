#ifndef PLAY_CONTROLS_H
#define PLAY_CONTROLS_H

#include "base/latch.h"
#include "play/sitting.h"

/* Plays by keyboard and mouse on the open terminal, until the player quits or interrupts.
 * `complaints` is the pickers' standard error: an empty file that can be read, or -1. */
void controls_run(struct sitting *sitting, int complaints, bool color, struct latch *interrupt);

#endif
