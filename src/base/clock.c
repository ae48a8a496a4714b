#include "base/clock.h"

#include <errno.h>
#include <limits.h>
#include <time.h>

#include "base/util.h"

int64_t clock_now_ns(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void clock_sleep_ns(int64_t ns)
{
    struct timespec left = {.tv_sec = ns / NS_PER_SECOND, .tv_nsec = ns % NS_PER_SECOND};

    while (ns > 0 && nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}

int clock_ms_until(int64_t deadline_ns)
{
    const int64_t left_ns = deadline_ns - clock_now_ns();
    return left_ns <= 0 ? 0 : (int)MIN((left_ns - 1) / NS_PER_MS + 1, INT_MAX);
}
