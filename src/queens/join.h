/* Counts the pairs, one key from each of two lists, that have no bit in common. */
#ifndef QUEENS_JOIN_H
#define QUEENS_JOIN_H

#include "queens/kernel.h"

struct keys {
    uint64_t *at;
    size_t count;
};

struct join {
    const struct kernel *kernel;
    unsigned bits;     /* Only this many low bits of a key are compared. */
    uint64_t *scratch; /* Room for the longer list, and KERNEL_SLACK more. */
};

/* Reorders both lists. */
uint64_t join_count(const struct join *join, struct keys a, struct keys b);

#endif
