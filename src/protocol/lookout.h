#ifndef PROTOCOL_LOOKOUT_H
#define PROTOCOL_LOOKOUT_H

#include <stdatomic.h>

#include "base/input.h"

/* Reads ahead while a server searches, and stops the search for a command that will not wait, or
 * when no one is left to hear the answer. It takes no line, so each is still answered in turn. */

enum urgency { URGENCY_NONE, URGENCY_LEAVE, URGENCY_STOP };

struct lookout {
    atomic_bool stop; /* For the limits of the search. */

    struct input *in;
    int out_fd;
    enum urgency (*urgency_of)(struct span line);
    enum urgency urgency;
    size_t scanned;
    int64_t start_ns, next_look_ns;
};

void lookout_begin(struct lookout *lookout, struct input *in, int out_fd,
                   enum urgency (*urgency_of)(struct span line));

void lookout_tick(void *context, uint64_t nodes); /* For an observer whose context is a lookout. */

#endif
