/* A list of numbers that only grows, packed into a chain of blocks. A number takes one to eight
 * bytes, lowest first, whose lowest three bits tell how many. A zero byte is followed by the
 * address of the next block. */
#ifndef WORDS_INDEX_POSTINGS_H
#define WORDS_INDEX_POSTINGS_H

#include <stdint.h>

#include "base/util.h"
#include "words/arena.h"
#include "words/lane.h"

enum {
    POSTINGS_SIZE_BITS = 3,
    POSTINGS_NUMBER_BITS = 64 - POSTINGS_SIZE_BITS,
    POSTINGS_LINK_BYTES = 1 + sizeof(char *)
};

/* Starts as {0}. */
struct word_postings {
    const char *first;
    char *end;
    uint32_t room;  /* after `end`, besides that for a link */
    uint32_t bytes; /* in all blocks, up to UINT32_MAX */
};

struct word_postings_reader {
    const char *at, *end;
};

bool word_postings_add_block(struct word_postings *list, struct word_arena *arena);

/* Adds a number of POSTINGS_NUMBER_BITS, unless it is 0. Fails for lack of memory. */
static inline bool word_postings_add(struct word_postings *list, struct word_arena *arena,
                                     uint64_t number)
{
    const uint64_t shifted = number << POSTINGS_SIZE_BITS;
    const unsigned extra = (unsigned)(63 - __builtin_clzll(shifted | 1)) / 8;
    const uint32_t size = extra + (number != 0);
    const uint64_t bytes = little_endian(shifted | extra);

    if (UNLIKELY(extra >= list->room) && !word_postings_add_block(list, arena))
        return false;
    memcpy(list->end, &bytes, sizeof bytes);
    list->end += size;
    list->room -= size;
    return true;
}

/* The next number, or 0 at the end. */
static inline uint64_t word_postings_next(struct word_postings_reader *reader)
{
    if (reader->at != reader->end && *reader->at == 0)
        memcpy(&reader->at, reader->at + 1, sizeof reader->at);
    if (reader->at == reader->end)
        return 0;

    const uint64_t bytes = little_endian(load_lane(reader->at));
    const unsigned extra = bytes % (1U << POSTINGS_SIZE_BITS);
    reader->at += extra + 1;
    return (bytes & UINT64_MAX >> (56 - 8 * extra)) >> POSTINGS_SIZE_BITS;
}

#endif
