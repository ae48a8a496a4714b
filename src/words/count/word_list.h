/* Words in code point order, each with the value that it had in a vocabulary. */
#ifndef WORDS_COUNT_WORD_LIST_H
#define WORDS_COUNT_WORD_LIST_H

#include "words/count/filter.h"

enum {
    KEY_BYTES = sizeof(uint64_t),
    AHEAD = 16 /* how far ahead a pass over the entries asks for their texts, which lie anywhere */
};

struct entry {
    uint64_t key; /* the first bytes, as a number that sorts as they do */
    const char *text;
    uint64_t value;
    uint32_t len;
    uint32_t origin; /* which vocabulary it came from */
};

/* Starts as {0}. Several spellings may have become one word, so neighbours can be equal. */
struct word_list {
    struct entry *entries;
    size_t count, capacity;
    struct word_arena texts;
};

static inline struct span entry_word(const struct entry *entry)
{
    return (struct span){entry->text, entry->len};
}

static inline bool entry_same_word(const struct entry *a, const struct entry *b)
{
    return a->key == b->key && a->len == b->len &&
           (a->len <= KEY_BYTES || memcmp(a->text, b->text, a->len) == 0);
}

/* The calls below fail for lack of memory; the list must still be freed. */

/* Lists the words that pass `filter`, respelled, and empties the vocabularies. */
bool word_list_gather(struct word_list *list, struct word_vocabulary *vocabularies, size_t count,
                      const struct word_filter *filter, unsigned workers);

/* Greatest first; equal values keep their order. */
bool word_list_sort_by_value(struct word_list *list);
bool word_list_sort_by_word(struct word_list *list);

void word_list_free(struct word_list *list);

#endif
