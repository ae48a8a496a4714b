/* Many small pieces of memory that never move and are freed together. */
#ifndef WORDS_ARENA_H
#define WORDS_ARENA_H

#include <stddef.h>

#include "base/span.h"

/* Starts as {0}. */
struct word_arena {
    struct arena_block *newest;
    char *next;
    size_t room;
};

/* Zeroed bytes with no alignment, after which eight more can be read; NULL if memory is lacking. */
char *word_arena_take(struct word_arena *arena, size_t bytes);

/* The same, filled with `text`. */
char *word_arena_copy(struct word_arena *arena, struct span text);

/* Makes `arena` the owner of all that `other` holds. */
void word_arena_adopt(struct word_arena *arena, struct word_arena *other);

void word_arena_free(struct word_arena *arena);

#endif
