#include "base/latch.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/process.h"

bool latch_open(struct latch *latch, struct error *err)
{
    atomic_init(&latch->set, false);
    return pipe_open(latch->ends, err);
}

void latch_close(struct latch *latch)
{
    close(latch->ends[0]);
    if (!atomic_exchange(&latch->set, true))
        close(latch->ends[1]);
}

/* Closing the pipe wakes its reader, and unlike a write it cannot fail to. */
void latch_set(struct latch *latch)
{
    const int saved = errno;

    if (!atomic_exchange(&latch->set, true))
        close(latch->ends[1]);
    errno = saved;
}

bool latch_await_file(const struct latch *latch, int fd)
{
    struct pollfd files[] = {{.fd = fd, .events = POLLIN},
                             {.fd = latch_fd(latch), .events = POLLIN}};

    while (poll(files, COUNT(files), -1) < 0 && errno == EINTR)
        continue;
    return !latch_is_set(latch);
}
