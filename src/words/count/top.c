/* The threshold method of Cao and Wang (2004). If one of k vocabularies has N words that occur T
 * times or more, then each of the N most frequent words of all occurs T / k times in some one. */
#include "words/count/top.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/thread.h"

/* With more, too few words are dropped to pay for the search. */
enum { MOST_PRUNED_TOP = 4096 };

/* One tally's share of the work. */
struct pruner {
    struct word_tally *tally;
    unsigned language;
    struct word_vocabulary moved; /* words on their way to another place */
    size_t top, heap_size;
    uint64_t *top_counts; /* a heap of the greatest counts of one vocabulary, the least first */
    uint64_t threshold;
    bool failed;
};

static bool add_to(void *vocabulary, struct span word, uint64_t *count)
{
    uint64_t *sum = word_vocabulary_value(vocabulary, word);

    if (sum != NULL)
        *sum += *count;
    return sum != NULL;
}

static bool move_if_respelled(void *context, struct span word, uint64_t *count)
{
    struct pruner *pruner = context;
    struct span spelled;

    if (!word_speller_spell(&pruner->tally->filtering.speller, word, &spelled))
        return false;
    if (spelled.len == word.len && memcmp(spelled.text, word.text, word.len) == 0)
        return true;
    if (!add_to(&pruner->moved, spelled, count))
        return false;
    *count = 0;
    return true;
}

/* Leaves the whole count of each word with its one spelling. */
static bool respell(struct pruner *pruner, struct word_vocabulary *vocabulary)
{
    const struct word_choice choice = {.only_beyond_ascii =
                                           !pruner->tally->filtering.filter->spelling.fold};
    const bool ok = word_vocabulary_each(vocabulary, &choice, move_if_respelled, pruner) &&
                    word_vocabulary_each(&pruner->moved, NULL, add_to, vocabulary);

    word_vocabulary_free(&pruner->moved);
    return ok;
}

static bool is_less(const void *a, const void *b)
{
    return *(const uint64_t *)a < *(const uint64_t *)b;
}

struct threshold_search {
    struct pruner *pruner;
    struct word_choice choice;
};

static bool offer_count(void *context, struct span word, uint64_t *count)
{
    const struct heap_order order = {sizeof(uint64_t), is_less};
    struct threshold_search *search = context;
    struct pruner *pruner = search->pruner;
    const enum filter_verdict outcome =
        word_filter_apply(&pruner->tally->filtering, &word, pruner->language);

    if (outcome != FILTER_KEPT)
        return outcome == FILTER_DROPPED;
    if (pruner->heap_size < pruner->top) {
        pruner->top_counts[pruner->heap_size] = *count;
        heap_sift_up(pruner->top_counts, pruner->heap_size++, order);
    } else {
        pruner->top_counts[0] = *count;
        heap_sift_down(pruner->top_counts, pruner->top, 0, order);
    }
    if (pruner->heap_size == pruner->top) {
        pruner->threshold = pruner->top_counts[0];
        search->choice.least_value = pruner->threshold + 1;
    }
    return true;
}

static void find_threshold(void *pruners, unsigned index)
{
    struct pruner *pruner = (struct pruner *)pruners + index;
    uint64_t top_counts[MOST_PRUNED_TOP];

    pruner->top_counts = top_counts;
    for (pruner->language = 0; pruner->language < LANGUAGE_NUMBERS; pruner->language++) {
        struct word_vocabulary *vocabulary = &pruner->tally->vocabularies[pruner->language];
        struct threshold_search search = {pruner, {.least_value = pruner->threshold + 1}};

        pruner->heap_size = 0;
        pruner->failed = pruner->failed || !respell(pruner, vocabulary) ||
                         !word_vocabulary_each(vocabulary, &search.choice, offer_count, &search);
    }
    pruner->top_counts = NULL;
}

static void find_candidates(void *pruners, unsigned index)
{
    struct pruner *pruner = (struct pruner *)pruners + index;
    const struct word_choice choice = {.least_value = pruner->threshold};

    for (size_t i = 0; i < LANGUAGE_NUMBERS && !pruner->failed; i++)
        pruner->failed =
            !word_vocabulary_each(&pruner->tally->vocabularies[i], &choice, add_to, &pruner->moved);
}

struct transfer {
    const struct word_vocabulary *from;
    struct word_vocabulary to;
};

static bool transfer_word(void *context, struct span word, uint64_t *ignored)
{
    struct transfer *transfer = context;
    uint64_t count = word_vocabulary_get(transfer->from, word);

    (void)ignored;
    return count == 0 || add_to(&transfer->to, word, &count);
}

/* The first pruner holds the candidates of all. */
static void keep_candidates(void *pruners, unsigned index)
{
    struct pruner *first = pruners, *pruner = first + index;

    for (size_t i = 0; i < LANGUAGE_NUMBERS && !pruner->failed; i++) {
        struct word_vocabulary *vocabulary = &pruner->tally->vocabularies[i];
        struct transfer transfer = {.from = vocabulary};

        if (vocabulary->size == 0)
            continue;
        pruner->failed = !word_vocabulary_each(&first->moved, NULL, transfer_word, &transfer);
        word_vocabulary_free(vocabulary);
        *vocabulary = transfer.to;
    }
}

static bool run_all(struct pruner *pruners, unsigned count, void (*work)(void *, unsigned))
{
    bool ok = true;

    threads_run(count, work, pruners);
    for (unsigned i = 0; i < count; i++)
        ok = ok && !pruners[i].failed;
    return ok;
}

static uint64_t shared_threshold(const struct pruner *pruners, unsigned count)
{
    uint64_t greatest = 0, vocabularies = 0;

    for (unsigned i = 0; i < count; i++) {
        greatest = MAX(greatest, pruners[i].threshold);
        for (size_t language = 0; language < LANGUAGE_NUMBERS; language++)
            vocabularies += pruners[i].tally->vocabularies[language].size > 0;
    }
    return vocabularies > 0 ? (greatest + vocabularies - 1) / vocabularies : 0;
}

bool word_top_prune(struct word_tally *tallies, unsigned count, uint64_t top)
{
    if (top > MOST_PRUNED_TOP)
        return true;

    struct pruner *pruners = calloc(count, sizeof *pruners);
    if (pruners == NULL)
        return false;
    for (unsigned i = 0; i < count; i++)
        pruners[i] = (struct pruner){.tally = &tallies[i], .top = (size_t)top};

    bool ok = run_all(pruners, count, find_threshold);
    const uint64_t threshold = shared_threshold(pruners, count);
    if (ok && threshold > 1) {
        for (unsigned i = 0; i < count; i++)
            pruners[i].threshold = threshold;
        ok = run_all(pruners, count, find_candidates);
        for (unsigned i = 1; i < count; i++)
            ok = ok && word_vocabulary_each(&pruners[i].moved, NULL, add_to, &pruners[0].moved);
        ok = ok && run_all(pruners, count, keep_candidates);
    }
    for (unsigned i = 0; i < count; i++)
        word_vocabulary_free(&pruners[i].moved);
    free(pruners);
    return ok;
}
