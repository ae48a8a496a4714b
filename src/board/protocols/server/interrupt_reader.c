#include "board/protocols/server/interrupt_reader.h"

#include <poll.h>

#include "base/clock.h"

enum { READ_AHEAD_BYTES_MAX = 1 << 20 };

#define LOOK_INTERVAL_NS (2 * NS_PER_MS)

/* How long a search may have run in all. A script sends its last command along with the question,
 * and should still get a considered answer; referees allow a second for leaving. */
static const int64_t patience_ns[] = {
    [URGENCY_NONE] = INT64_MAX,
    [URGENCY_LEAVE] = 500 * NS_PER_MS,
    [URGENCY_STOP] = 20 * NS_PER_MS,
};

void board_interrupt_reader_begin(struct board_interrupt_reader *reader, struct input *in,
                                  int out_fd, enum urgency (*urgency_of)(struct span line))
{
    const int64_t now_ns = clock_now_ns();

    *reader = (struct board_interrupt_reader){.in = in,
                                              .out_fd = out_fd,
                                              .urgency_of = urgency_of,
                                              .start_ns = now_ns,
                                              .next_look_ns = now_ns + LOOK_INTERVAL_NS};
}

static void read_ahead(struct board_interrupt_reader *reader)
{
    struct input *in = reader->in;
    struct span line, rest;

    if (input_buffered(in).len < READ_AHEAD_BYTES_MAX && input_is_ready(in))
        input_fill(in);
    while (span_split(span_after(input_buffered(in), reader->scanned), '\n', &line, &rest)) {
        reader->scanned += line.len + 1;
        span_split(line, '\r', &line, &rest);

        const enum urgency urgency = reader->urgency_of(span_trim(line));
        reader->urgency = MAX(reader->urgency, urgency);
    }
}

static bool is_deserted(int fd)
{
    struct pollfd file = {.fd = fd, .events = POLLOUT};
    return poll(&file, 1, 0) > 0 && (file.revents & (POLLERR | POLLHUP)) != 0;
}

void board_interrupt_reader_tick(void *context, uint64_t nodes)
{
    struct board_interrupt_reader *reader = context;
    const int64_t now_ns = clock_now_ns();

    (void)nodes;
    if (now_ns < reader->next_look_ns)
        return;
    reader->next_look_ns = now_ns + LOOK_INTERVAL_NS;
    read_ahead(reader);
    if (now_ns - reader->start_ns >= patience_ns[reader->urgency] || is_deserted(reader->out_fd))
        atomic_store(&reader->stop, true);
}
