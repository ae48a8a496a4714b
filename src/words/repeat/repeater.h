/* Prints each line again and again on a timer of its own: the work of linerepeat(1). The caller
 * supplies the time, which must never go back. */
#ifndef WORDS_REPEAT_REPEATER_H
#define WORDS_REPEAT_REPEATER_H

#include "base/output.h"

#define REPEATER_IDLE INT64_MAX

/* Starts with the first three fields set. All timers have one interval, so a line that has just
 * been printed is due after all the others, and a queue does the work of a heap. */
struct word_repeater {
    uint64_t times;
    int64_t interval_ns;
    struct output *out;
    struct pending_line *first_due, *last_due;
    struct pending_line *oldest, *newest;
};

/* Prints what is due, and then `text` for the first time. Fails for lack of memory. */
bool word_repeater_add(struct word_repeater *repeater, struct span text, int64_t now_ns);

/* Prints what is due. Returns when the next line will be, or REPEATER_IDLE. */
int64_t word_repeater_catch_up(struct word_repeater *repeater, int64_t now_ns);

/* Prints "TEXT interrupted" for each unfinished line, in the order they came, and frees them. */
void word_repeater_interrupt(struct word_repeater *repeater);

void word_repeater_free(struct word_repeater *repeater);

#endif
