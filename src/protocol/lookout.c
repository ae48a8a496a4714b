#include "protocol/lookout.h"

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

void lookout_begin(struct lookout *lookout, struct input *in, int out_fd,
                   enum urgency (*urgency_of)(struct span line))
{
    const int64_t now_ns = clock_now_ns();

    *lookout = (struct lookout){.in = in,
                                .out_fd = out_fd,
                                .urgency_of = urgency_of,
                                .start_ns = now_ns,
                                .next_look_ns = now_ns + LOOK_INTERVAL_NS};
}

static void read_ahead(struct lookout *lookout)
{
    struct input *in = lookout->in;
    struct span line, rest;

    if (input_buffered(in).len < READ_AHEAD_BYTES_MAX && input_is_ready(in))
        input_fill(in);
    while (span_split(span_after(input_buffered(in), lookout->scanned), '\n', &line, &rest)) {
        lookout->scanned += line.len + 1;
        span_split(line, '\r', &line, &rest);

        const enum urgency urgency = lookout->urgency_of(span_trim(line));
        lookout->urgency = MAX(lookout->urgency, urgency);
    }
}

static bool is_deserted(int fd)
{
    struct pollfd file = {.fd = fd, .events = POLLOUT};
    return poll(&file, 1, 0) > 0 && (file.revents & (POLLERR | POLLHUP)) != 0;
}

void lookout_tick(void *context, uint64_t nodes)
{
    struct lookout *lookout = context;
    const int64_t now_ns = clock_now_ns();

    (void)nodes;
    if (now_ns < lookout->next_look_ns)
        return;
    lookout->next_look_ns = now_ns + LOOK_INTERVAL_NS;
    read_ahead(lookout);
    if (now_ns - lookout->start_ns >= patience_ns[lookout->urgency] || is_deserted(lookout->out_fd))
        atomic_store(&lookout->stop, true);
}
