#include "words/count/word_list.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"

enum { RADIX = 256, FEW_ENTRIES = 24, DEEPEST_KEY = 64, LARGEST_PAGE_BYTES = 1 << 21 };

struct list_filler {
    struct word_list *list;
    uint32_t origin;
    enum filter_verdict (*admit)(void *context, struct span *word, uint64_t value);
    void *context;
};

/* Room for `more` entries after the last. Untouched pages are free, so it takes twice as much as
 * is asked, which is what sorting will need. */
static bool make_room(struct word_list *list, size_t more)
{
    if (list->entries != NULL && more <= list->capacity - list->count)
        return true;

    const size_t capacity = 2 * (list->count + more);
    struct entry *entries = pages_grow(list->entries, list->capacity * sizeof *entries,
                                       list->count * sizeof *entries, capacity * sizeof *entries);
    if (entries == NULL)
        return false;
    list->entries = entries;
    list->capacity = capacity;
    return true;
}

/* Each byte is raised by one, which UTF-8 has room for, so that an end sorts before a NUL.
 * The word must lie in an arena. */
static uint64_t key_at(struct span word, size_t depth)
{
    if (depth >= word.len)
        return 0;

    const uint64_t bytes = __builtin_bswap64(little_endian(load_lane(word.text + depth)));
    const uint64_t kept = UINT64_MAX << 8 * (KEY_BYTES - MIN(word.len - depth, KEY_BYTES));
    return (bytes & kept) + (0x0101010101010101 & kept);
}

static int compare_words(const void *first, const void *second)
{
    return word_compare(entry_word(first), entry_word(second));
}

static bool comes_before(const struct entry *a, const struct entry *b)
{
    if (a->key != b->key)
        return a->key < b->key;
    return MIN(a->len, b->len) <= KEY_BYTES ? a->len < b->len : compare_words(a, b) < 0;
}

/* Counting the smaller keys places each entry with no branch to guess. Equal keys are rare, so the
 * insertion sort after it has little to do. */
static void sort_few(struct entry *entries, struct entry *spare, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t rank = 0;
        for (size_t j = 0; j < count; j++)
            rank += entries[j].key < entries[i].key + (j < i);
        spare[rank] = entries[i];
    }
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        for (; at > 0 && comes_before(&spare[i], &entries[at - 1]); at--)
            entries[at] = entries[at - 1];
        entries[at] = spare[i];
    }
}

/* One stable pass of a radix sort on a byte of the keys. Leaves the end of each bucket in `ends`.
 */
static void distribute(const struct entry *from, struct entry *to, size_t count, unsigned shift,
                       size_t ends[static RADIX])
{
    memset(ends, 0, RADIX * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[(uint8_t)(from[i].key >> shift)]++;
    for (size_t byte = 0, start = 0; byte < RADIX; byte++) {
        size_t size = ends[byte];
        ends[byte] = start;
        start += size;
    }
    for (size_t i = 0; i < count; i++)
        to[ends[(uint8_t)(from[i].key >> shift)]++] = from[i];
}

static uint64_t differing_bits(const struct entry *entries, size_t count)
{
    uint64_t bits = 0;

    for (size_t i = 1; i < count; i++)
        bits |= entries[i].key ^ entries[0].key;
    return bits;
}

/* A radix sort from the first byte on, of words that agree before `depth`, where their keys
 * start. Each call settles one byte at least, so DEEPEST_KEY bounds the recursion. */
static void sort_words(struct entry *entries, struct entry *spare, size_t count, size_t depth)
{
    if (count <= FEW_ENTRIES) {
        sort_few(entries, spare, count);
        return;
    }
    uint64_t differing = differing_bits(entries, count);
    if (differing != 0) {
        size_t ends[RADIX];
        distribute(entries, spare, count, (unsigned)(63 - __builtin_clzll(differing)) / 8 * 8,
                   ends);
        memcpy(entries, spare, count * sizeof *entries);
        for (size_t byte = 0, start = 0; start < count; start = ends[byte++])
            if (ends[byte] - start > 1)
                sort_words(entries + start, spare, ends[byte] - start, depth);
    } else if (depth < DEEPEST_KEY) {
        uint64_t key = entries[0].key;
        for (size_t i = 0; i < count; i++)
            entries[i].key = key_at(entry_word(&entries[i]), depth + KEY_BYTES);
        sort_words(entries, spare, count, depth + KEY_BYTES);
        for (size_t i = 0; i < count; i++)
            entries[i].key = key;
    } else {
        qsort(entries, count, sizeof *entries, compare_words);
    }
}

static bool add_word(void *context, struct span word, uint64_t *value)
{
    const struct list_filler *filler = context;
    struct word_list *list = filler->list;
    const enum filter_verdict outcome = filler->admit(filler->context, &word, *value);

    if (outcome != FILTER_KEPT)
        return outcome == FILTER_DROPPED;
    if (word.len > UINT32_MAX || (word.text = word_arena_copy(&list->texts, word)) == NULL)
        return false;
    list->entries[list->count++] =
        (struct entry){0, word.text, *value, (uint32_t)word.len, filler->origin};
    return true;
}

bool word_list_add(struct word_list *list, const struct word_vocabulary *vocabulary,
                   uint32_t origin,
                   enum filter_verdict (*admit)(void *context, struct span *word, uint64_t value),
                   void *context)
{
    return make_room(list, vocabulary->size) &&
           word_vocabulary_each(vocabulary, NULL, add_word,
                                &(struct list_filler){list, origin, admit, context});
}

bool word_list_sort_by_word(struct word_list *list, size_t first, size_t end)
{
    if (!make_room(list, end - first))
        return false;
    for (size_t i = first; i < end; i++)
        list->entries[i].key = key_at(entry_word(&list->entries[i]), 0);
    sort_words(list->entries + first, list->entries + list->count, end - first, 0);
    return true;
}

static bool run_comes_before(const void *a, const void *b)
{
    return comes_before(((const struct entry_run *)a)->at, ((const struct entry_run *)b)->at);
}

bool word_list_merge(struct word_list *list, struct entry_run *runs, size_t count)
{
    const struct heap_order order = {sizeof *runs, run_comes_before};
    size_t total = 0, size = 0;

    for (size_t i = 0; i < count; i++) {
        total += (size_t)(runs[i].end - runs[i].at);
        runs[size] = runs[i];
        if (runs[size].at != runs[size].end)
            heap_sift_up(runs, size++, order);
    }
    if (!make_room(list, total))
        return false;

    struct entry *next = list->entries + list->count;
    while (size > 1) {
        *next++ = *runs[0].at++;
        if (runs[0].end - runs[0].at > AHEAD)
            __builtin_prefetch(runs[0].at[AHEAD].text);
        else if (runs[0].at == runs[0].end)
            runs[0] = runs[--size];
        heap_sift_down(runs, size, 0, order);
    }
    if (size == 1)
        memcpy(next, runs[0].at, (size_t)(runs[0].end - runs[0].at) * sizeof *next);
    list->count += total;
    return true;
}

bool word_list_sort_by_value(struct word_list *list, size_t first, size_t end)
{
    const size_t count = end - first;

    if (!make_room(list, count))
        return false;

    struct entry *from = list->entries + first, *to = list->entries + list->count;
    for (size_t i = 0; i < count; i++)
        from[i].key = ~from[i].value;

    const uint64_t differing = differing_bits(from, count);
    for (unsigned shift = 0; shift < 64 && differing >> shift != 0; shift += 8) {
        struct entry *sorted = to;
        size_t ends[RADIX];

        distribute(from, to, count, shift, ends);
        to = from;
        from = sorted;
    }
    memmove(list->entries + first, from, count * sizeof *from);
    return true;
}

void word_list_trim(struct word_list *list)
{
    const size_t step = LARGEST_PAGE_BYTES / sizeof *list->entries;
    const size_t kept = (list->count / step + 1) * step;

    if (kept >= list->capacity)
        return;
    pages_free(list->entries + kept, (list->capacity - kept) * sizeof *list->entries);
    list->capacity = kept;
}

void word_list_free(struct word_list *list)
{
    pages_free(list->entries, list->capacity * sizeof *list->entries);
    word_arena_free(&list->texts);
    *list = (struct word_list){0};
}
