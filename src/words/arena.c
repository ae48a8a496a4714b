#include "words/arena.h"

#include "base/memory.h"
#include "base/util.h"

enum { FIRST_BLOCK_BYTES = 1 << 17, USUAL_BLOCK_BYTES = 1 << 21, SLACK_BYTES = 8 };

struct arena_block {
    struct arena_block *older;
    size_t size;
};

static bool add_block(struct word_arena *arena, size_t bytes)
{
    struct arena_block *older = arena->newest;
    size_t size = older == NULL ? FIRST_BLOCK_BYTES : USUAL_BLOCK_BYTES;

    size = MAX(size, sizeof *older + bytes + SLACK_BYTES);
    struct arena_block *block = pages_alloc_huge(size);
    if (block == NULL)
        return false;
    *block = (struct arena_block){older, size};
    *arena = (struct word_arena){block, (char *)(block + 1), size - sizeof *block - SLACK_BYTES};
    return true;
}

char *word_arena_take(struct word_arena *arena, size_t bytes)
{
    if (bytes >= arena->room && !add_block(arena, bytes))
        return NULL;

    char *piece = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return piece;
}

char *word_arena_copy(struct word_arena *arena, struct span text)
{
    char *copy = word_arena_take(arena, text.len);

    return copy != NULL ? memcpy(copy, text.text, text.len) : NULL;
}

void word_arena_adopt(struct word_arena *arena, struct word_arena *other)
{
    struct arena_block **end = &arena->newest;

    while (*end != NULL)
        end = &(*end)->older;
    *end = other->newest;
    *other = (struct word_arena){0};
}

void word_arena_free(struct word_arena *arena)
{
    while (arena->newest != NULL) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        pages_free(block, block->size);
    }
    *arena = (struct word_arena){0};
}
