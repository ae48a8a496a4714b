#include "base/random.h"

#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"

uint64_t random_fresh_seed(void)
{
    uint64_t seed;

    if (getentropy(&seed, sizeof seed) == 0)
        return seed;
    return hash_mix((uint64_t)clock_now_ns()) ^ (uint64_t)getpid();
}
