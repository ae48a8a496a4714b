/* Words in code point order, each with the value that it had in a vocabulary. */
#ifndef WORDS_COUNT_WORD_LIST_H
#define WORDS_COUNT_WORD_LIST_H

#include "words/filter/filter.h"

enum {
    KEY_BYTES = sizeof(uint64_t),
    AHEAD = 16 /* how far ahead a pass over the entries asks for their texts, which lie anywhere */
};

struct entry {
    uint64_t key; /* the first bytes, as a number that sorts as they do */
    const char *text;
    uint64_t value;
    uint32_t len;
    uint32_t origin; /* where it came from, by a number that is its user's */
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

/* The sum of the values, which may not fit 64 bits. */
static inline long double word_list_total(const struct word_list *list)
{
    long double total = 0;

    for (size_t i = 0; i < list->count; i++)
        total += list->entries[i].value;
    return total;
}

/* The first entry after `first` that holds another word, in a list that is sorted by word. */
static inline size_t word_list_next_word(const struct word_list *list, size_t first)
{
    size_t end = first + 1;

    while (end < list->count && entry_same_word(&list->entries[first], &list->entries[end]))
        end++;
    return end;
}

/* In code point order, like memcmp(). */
static inline int word_compare(struct span a, struct span b)
{
    const int order = memcmp(a.text, b.text, MIN(a.len, b.len));

    return order != 0 ? order : (a.len > b.len) - (a.len < b.len);
}

/* Bounds on how often a word occurs. */
struct count_limits {
    uint64_t least, most; /* The latter is 0 for none. */
};

static inline bool count_is_within(struct count_limits limits, uint64_t count)
{
    return count >= limits.least && (limits.most == 0 || count <= limits.most);
}

/* Entries that word_list_sort_by_word() has sorted. */
struct entry_run {
    const struct entry *at, *end;
};

/* The calls below fail for lack of memory; the list must still be freed. */

/* Adds the words of `vocabulary` that `admit` keeps, as it respells them. */
bool word_list_add(struct word_list *list, const struct word_vocabulary *vocabulary,
                   uint32_t origin,
                   enum filter_verdict (*admit)(void *context, struct span *word, uint64_t value),
                   void *context);

/* Adds the entries of other lists in order, but not their texts. Uses up `runs`. */
bool word_list_merge(struct word_list *list, struct entry_run *runs, size_t count);

/* These sort the entries from `first` up to `end`. Values go greatest first, and equal ones keep
 * their order. */
bool word_list_sort_by_word(struct word_list *list, size_t first, size_t end);
bool word_list_sort_by_value(struct word_list *list, size_t first, size_t end);

void word_list_trim(struct word_list *list); /* Gives back the room that sorting used. */
void word_list_free(struct word_list *list);

#endif
