/* Eight bytes handled as one number. */
#ifndef WORDS_LANE_H
#define WORDS_LANE_H

#include <stdint.h>
#include <string.h>

#include "base/util.h"

enum { LANE = sizeof(uint64_t) };

static inline uint64_t load_lane(const void *bytes)
{
    uint64_t lane;

    memcpy(&lane, bytes, LANE);
    return lane;
}

/* Between a number and the lane that holds its lowest byte first, either way. */
static inline uint64_t little_endian(uint64_t lane)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? lane : __builtin_bswap64(lane);
}

#endif
