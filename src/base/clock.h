#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

int64_t clock_now_ns(void); /* Monotonic, from an arbitrary start. */
void clock_sleep_ns(int64_t ns);

/* The time left until `deadline_ns`, rounded up, as poll() wants it. */
int clock_ms_until(int64_t deadline_ns);

#endif
