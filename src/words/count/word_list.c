#include "words/count/word_list.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"

enum { RADIX = 256, FEW_ENTRIES = 24, DEEPEST_KEY = 64 };

struct harvest {
    struct word_list *list;
    const struct word_filter *filter;
    struct word_speller speller;
    uint32_t origin;
};

struct gathering {
    struct word_vocabulary *vocabularies;
    struct word_list *lists;
    size_t count;
    const struct word_filter *filter;
    unsigned workers;
    atomic_bool failed;
};

static bool make_room(struct word_list *list, size_t count)
{
    if (list->entries != NULL && count <= list->capacity)
        return true;

    struct entry *entries = pages_grow(list->entries, list->capacity * sizeof *entries,
                                       list->count * sizeof *entries, count * sizeof *entries);
    if (entries == NULL)
        return false;
    list->entries = entries;
    list->capacity = count;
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
    const struct entry *a = first;
    const struct entry *b = second;
    int order = memcmp(a->text, b->text, MIN(a->len, b->len));

    return order != 0 ? order : (a->len > b->len) - (a->len < b->len);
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

static bool add_word(void *context, struct span word, uint64_t value)
{
    struct harvest *harvest = context;
    struct word_list *list = harvest->list;

    if (!word_speller_spell(&harvest->speller, word, &word) || word.len > UINT32_MAX)
        return false;
    if (!word_filter_passes(harvest->filter, word))
        return true;

    word.text = word_arena_copy(&list->texts, word);
    if (word.text == NULL)
        return false;
    list->entries[list->count++] =
        (struct entry){0, word.text, value, (uint32_t)word.len, harvest->origin};
    return true;
}

bool word_list_sort_by_word(struct word_list *list)
{
    if (!make_room(list, 2 * list->count))
        return false;
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].key = key_at(entry_word(&list->entries[i]), 0);
    sort_words(list->entries, list->entries + list->count, list->count, 0);
    return true;
}

static bool list_vocabulary(struct gathering *gathering, size_t origin)
{
    struct word_vocabulary *vocabulary = &gathering->vocabularies[origin];
    struct word_list list = {0}; /* Apart from its neighbours, which other threads are filling. */
    struct harvest harvest = {&list, gathering->filter, word_speller_new(gathering->filter->fold),
                              (uint32_t)origin};
    bool ok = make_room(&list, 2 * vocabulary->size) &&
              word_vocabulary_each(vocabulary, add_word, &harvest);

    word_speller_free(&harvest.speller);
    word_vocabulary_free(vocabulary);
    ok = ok && word_list_sort_by_word(&list);
    gathering->lists[origin] = list;
    return ok;
}

static void list_vocabularies(void *context, unsigned worker)
{
    struct gathering *gathering = context;

    for (size_t i = worker; i < gathering->count; i += gathering->workers)
        if (!list_vocabulary(gathering, i))
            gathering->failed = true;
}

/* From the back, into the room that the longer list used for sorting. */
static bool merge_two(struct word_list *into, struct word_list *from)
{
    if (from->count > into->count) {
        const struct word_list longer = *from;
        *from = *into;
        *into = longer;
    }
    if (!make_room(into, into->count + from->count))
        return false;

    struct entry *entries = into->entries;
    for (size_t i = into->count, j = from->count; j > 0;) {
        const bool own = i > 0 && comes_before(&from->entries[j - 1], &entries[i - 1]);
        entries[i + j - 1] = *(own ? &entries[i - 1] : &from->entries[j - 1]);
        i -= own;
        j -= !own;
        __builtin_prefetch(entries[i > AHEAD ? i - AHEAD : 0].text);
        __builtin_prefetch(from->entries[j > AHEAD ? j - AHEAD : 0].text);
    }
    into->count += from->count;
    word_arena_adopt(&into->texts, &from->texts);
    word_list_free(from);
    return true;
}

bool word_list_gather(struct word_list *list, struct word_vocabulary *vocabularies, size_t count,
                      const struct word_filter *filter, unsigned workers)
{
    struct word_list *lists = calloc(count + 1, sizeof *lists);
    struct gathering gathering = {vocabularies, lists, count, filter, workers, false};

    *list = (struct word_list){0};
    if (lists == NULL)
        return false;
    threads_run(workers, list_vocabularies, &gathering);

    bool ok = !gathering.failed;
    for (size_t step = 1; step < count; step *= 2)
        for (size_t i = 0; ok && i + step < count; i += 2 * step)
            ok = merge_two(&lists[i], &lists[i + step]);
    *list = lists[0];
    for (size_t i = 1; i < count; i++)
        word_list_free(&lists[i]);
    free(lists);
    return ok;
}

bool word_list_sort_by_value(struct word_list *list)
{
    if (!make_room(list, 2 * list->count))
        return false;
    for (size_t i = 0; i < list->count; i++)
        list->entries[i].key = ~list->entries[i].value;

    const uint64_t differing = differing_bits(list->entries, list->count);
    struct entry *from = list->entries, *to = from + list->count;
    for (unsigned shift = 0; shift < 64 && differing >> shift != 0; shift += 8) {
        struct entry *sorted = to;
        size_t ends[RADIX];

        distribute(from, to, list->count, shift, ends);
        to = from;
        from = sorted;
    }
    memmove(list->entries, from, list->count * sizeof *from);
    return true;
}

void word_list_free(struct word_list *list)
{
    pages_free(list->entries, list->capacity * sizeof *list->entries);
    word_arena_free(&list->texts);
    *list = (struct word_list){0};
}
