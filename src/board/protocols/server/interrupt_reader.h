#ifndef BOARD_PROTOCOLS_SERVER_INTERRUPT_READER_H
#define BOARD_PROTOCOLS_SERVER_INTERRUPT_READER_H

#include <stdatomic.h>

#include "base/input.h"

/* Reads ahead while a server searches, and stops the search for a command that will not wait, or
 * when no one is left to hear the answer. It takes no line, so each is still answered in turn. */

enum urgency { URGENCY_NONE, URGENCY_LEAVE, URGENCY_STOP };

struct board_interrupt_reader {
    atomic_bool stop; /* For the limits of the search. */

    struct input *in;
    int out_fd;
    enum urgency (*urgency_of)(struct span line);
    enum urgency urgency;
    size_t scanned;
    int64_t start_ns, next_look_ns;
};

void board_interrupt_reader_begin(struct board_interrupt_reader *reader, struct input *in,
                                  int out_fd, enum urgency (*urgency_of)(struct span line));

void board_interrupt_reader_tick(void *context,
                                 uint64_t nodes); /* For an observer whose context is a reader. */

#endif
