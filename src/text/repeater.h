/* Prints each line again and again on a timer of its own: the work of linerepeat(1). The caller
 * supplies the time, which must never go back. */
#ifndef TEXT_REPEATER_H
#define TEXT_REPEATER_H

#include "base/output.h"

#define REPEATER_IDLE INT64_MAX

/* Starts with the first three fields set. All timers have one interval, so a line that has just
 * been printed is due after all the others, and a queue does the work of a heap. */
struct repeater {
    uint64_t times;
    int64_t interval_ns;
    struct output *out;
    struct pending_line *first_due, *last_due;
    struct pending_line *oldest, *newest;
};

/* Prints what is due, and then `text` for the first time. Fails for lack of memory. */
bool repeater_add(struct repeater *repeater, struct span text, int64_t now_ns);

/* Prints what is due. Returns when the next line will be, or REPEATER_IDLE. */
int64_t repeater_catch_up(struct repeater *repeater, int64_t now_ns);

/* Prints "TEXT interrupted" for each unfinished line, in the order they came, and frees them. */
void repeater_interrupt(struct repeater *repeater);

void repeater_free(struct repeater *repeater);

#endif
