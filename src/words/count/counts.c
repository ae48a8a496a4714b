#include "words/count/counts.h"

#include <stdlib.h>

#include "base/thread.h"

struct named_run {
    struct span group;
    struct entry_run run;
};

bool word_count_add(uint64_t *sum, uint64_t count, struct span word, struct error *err)
{
    if (count > UINT64_MAX - *sum)
        return error_set(err, "the count of '%.*s' does not fit 64 bits", SPAN_ARGS(word));
    *sum += count;
    return true;
}

/* The functions that take `first` work on the entries from there to the end of the list. */
static bool sum_equal_words(struct word_list *list, size_t first, struct error *err)
{
    struct entry *entries = list->entries;
    size_t kept = first;

    for (size_t i = first; i < list->count; i++) {
        __builtin_prefetch(entries[MIN(i + AHEAD, list->count - 1)].text);
        if (kept == first || !entry_same_word(&entries[kept - 1], &entries[i]))
            entries[kept++] = entries[i];
        else if (!word_count_add(&entries[kept - 1].value, entries[i].value,
                                 entry_word(&entries[i]), err))
            return false;
    }
    list->count = kept;
    return true;
}

static void apply_limits(struct word_list *list, size_t first, struct count_limits limits,
                         uint32_t group)
{
    size_t kept = first;

    for (size_t i = first; i < list->count; i++) {
        list->entries[i].origin = group;
        if (count_is_within(limits, list->entries[i].value))
            list->entries[kept++] = list->entries[i];
    }
    list->count = kept;
}

static void reverse(struct word_list *list, size_t first)
{
    for (size_t end = list->count; first + 1 < end; first++, end--)
        swap_items(list->entries, sizeof *list->entries, first, end - 1);
}

static bool arrange(struct word_list *list, size_t first, const struct count_selection *selection)
{
    if (selection->top > 0 || selection->order == ORDER_BY_COUNT) {
        if (!word_list_sort_by_value(list, first, list->count))
            return false;
        if (selection->reverse)
            reverse(list, first);
        if (selection->top > 0)
            list->count = first + (size_t)MIN(list->count - first, selection->top);
        if (selection->order == ORDER_BY_COUNT)
            return true;
        if (!word_list_sort_by_word(list, first, list->count))
            return false;
    }
    if (selection->reverse)
        reverse(list, first);
    return true;
}

static bool finish_group(struct word_list *list, size_t first, uint32_t group,
                         const struct count_selection *selection, struct error *err)
{
    if (!sum_equal_words(list, first, err))
        return false;
    apply_limits(list, first, selection->limits, group);
    return arrange(list, first, selection) || error_no_memory(err);
}

static int compare_groups(const void *a, const void *b)
{
    return word_compare(((const struct named_run *)a)->group, ((const struct named_run *)b)->group);
}

/* `spare` has room for `count` runs, and the counts for as many groups. */
static bool add_groups(struct word_counts *counts, struct named_run *runs, struct entry_run *spare,
                       size_t count, const struct count_selection *selection, struct error *err)
{
    struct word_list *list = &counts->list;

    qsort(runs, count, sizeof *runs, compare_groups);
    for (size_t at = 0, group = 0, size; at < count; at += size, group++) {
        const size_t first = list->count;

        for (size = 0; at + size < count && compare_groups(&runs[at], &runs[at + size]) == 0;
             size++)
            spare[size] = runs[at + size].run;
        counts->groups[group] = runs[at].group;
        if (group > UINT32_MAX || !word_list_merge(list, spare, size))
            return error_no_memory(err);
        if (!finish_group(list, first, (uint32_t)group, selection, err))
            return false;
    }
    return true;
}

static bool merge_pieces(struct word_counts *counts, struct word_tally *tallies, unsigned count,
                         size_t pieces, const struct count_selection *selection, struct error *err)
{
    struct named_run *runs = calloc(pieces + 1, sizeof *runs);
    struct entry_run *spare = calloc(pieces + 1, sizeof *spare);
    size_t listed = 0;
    bool ok = (runs != NULL && spare != NULL) || error_no_memory(err);

    for (struct word_tally *tally = tallies; ok && tally < tallies + count; tally++) {
        const struct entry *entries = tally->list.entries;

        for (size_t i = 0; i < tally->piece_count; i++) {
            const struct tally_piece *piece = &tally->pieces[i];
            runs[listed++] =
                (struct named_run){piece->group, {entries + piece->first, entries + piece->end}};
        }
        word_list_trim(&tally->list);
        word_arena_adopt(&counts->list.texts, &tally->list.texts);
    }
    ok = ok && add_groups(counts, runs, spare, pieces, selection, err);
    free(runs);
    free(spare);
    return ok;
}

static void finish_tally(void *tallies, unsigned index)
{
    struct word_tally *tally = (struct word_tally *)tallies + index;

    tally->failed = !word_tally_finish(tally);
}

bool word_counts_from_tallies(struct word_counts *counts, struct word_tally *tallies,
                              unsigned count, const struct count_selection *selection,
                              struct error *err)
{
    size_t pieces = 0;

    threads_run(count, finish_tally, tallies);
    for (unsigned i = 0; i < count; i++) {
        if (tallies[i].failed)
            return error_no_memory(err);
        pieces += tallies[i].piece_count;
    }
    counts->by = selection->by;
    counts->groups = calloc(pieces + 1, sizeof *counts->groups);
    if (counts->groups == NULL)
        return error_no_memory(err);
    if (pieces != 1 || tallies->piece_count != 1)
        return merge_pieces(counts, tallies, count, pieces, selection, err);

    /* A single piece needs no merging, and so no copy. */
    counts->groups[0] = tallies->pieces[0].group;
    counts->list = tallies->list;
    tallies->list = (struct word_list){0};
    return finish_group(&counts->list, 0, 0, selection, err);
}

void word_counts_write(const struct word_counts *counts, enum word_format format,
                       struct output *out)
{
    const struct word_list *list = &counts->list;

    for (size_t i = 0; i < list->count && output_ok(out); i++) {
        const struct entry *entry = &list->entries[i];

        __builtin_prefetch(list->entries[MIN(i + AHEAD, list->count - 1)].text);
        word_count_record_write(
            out, format, counts->by,
            &(struct count_record){entry_word(entry), entry->value, counts->groups[entry->origin]});
    }
}

void word_counts_free(struct word_counts *counts)
{
    word_list_free(&counts->list);
    free(counts->groups);
}
