/* Counts the pairs, one key from each of two lists, that have no bit in common. */
#ifndef QUEENS_COUNT_JOIN_H
#define QUEENS_COUNT_JOIN_H

#include "queens/count/simd.h"

struct keys {
    uint64_t *at;
    size_t count;
};

struct queens_join {
    const struct queens_simd *kernel;
    unsigned bits;     /* Only this many low bits of a key are compared. */
    uint64_t *scratch; /* Room for the longer list, and KERNEL_SLACK more. */
};

/* Reorders both lists. */
uint64_t queens_join_count(const struct queens_join *join, struct keys a, struct keys b);

#endif
