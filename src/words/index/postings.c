#include "words/index/postings.h"

enum { LEAST_ROOM = 8, MOST_ROOM = 2048 };

bool word_postings_add_block(struct word_postings *list, struct word_arena *arena)
{
    const uint32_t room = (uint32_t)MIN(LEAST_ROOM + (uint64_t)list->bytes, MOST_ROOM);
    char *block = word_arena_take(arena, room + POSTINGS_LINK_BYTES);

    if (block == NULL)
        return false;
    if (list->first == NULL) {
        list->first = block;
    } else {
        list->end[0] = 0;
        memcpy(list->end + 1, &block, sizeof block);
    }
    list->end = block;
    list->room = room;
    list->bytes += MIN(room + POSTINGS_LINK_BYTES, UINT32_MAX - list->bytes);
    return true;
}
