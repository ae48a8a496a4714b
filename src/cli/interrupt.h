#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include "base/latch.h"

/* For a program with something to wind up. From now on Ctrl-C, SIGTERM and SIGHUP set the latch,
 * and a closed pipe is a failed write. A program that takes over three seconds to heed the latch
 * is killed. */
void interrupt_catch(struct latch *latch);

/* Undoes that, and ends the program by the signal if one came. */
void interrupt_release(void);

#endif
