/* Many small pieces of memory that never move and are freed together. */
#ifndef TEXT_ARENA_H
#define TEXT_ARENA_H

#include <stddef.h>

#include "base/span.h"

/* Starts as {0}. */
struct arena {
    struct arena_block *newest;
    char *next;
    size_t room;
};

/* Zeroed bytes with no alignment, after which eight more can be read; NULL if memory is lacking. */
char *arena_take(struct arena *arena, size_t bytes);

/* The same, filled with `text`. */
char *arena_copy(struct arena *arena, struct span text);

/* Makes `arena` the owner of all that `other` holds. */
void arena_adopt(struct arena *arena, struct arena *other);

void arena_free(struct arena *arena);

#endif
