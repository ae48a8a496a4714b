/* Counts the words of text files. */
#include "words/count/counts.h"
#include "words/count/top.h"
#include "words/read/parallel_scan.h"

struct counter {
    struct word_tally *tallies; /* one for each worker */
    enum word_grouping by;
};

/* As dirname(1) gives it. */
static struct span directory_of(const char *path)
{
    const char *slash = strrchr(path, '/');

    if (slash == NULL)
        return span_of(".");
    while (slash > path && slash[-1] == '/')
        slash--;
    return (struct span){path, slash > path ? (size_t)(slash - path) : 1};
}

static struct span group_of(enum word_grouping by, const struct word_chunk *chunk)
{
    const struct word_language *language = word_language_numbered(chunk->language);

    switch (by) {
    case BY_FILE:
        return span_of(chunk->file);
    case BY_DIRECTORY:
        return directory_of(chunk->file);
    case BY_LANGUAGE:
        return span_of(language != NULL ? language->name : "unknown");
    default:
        return span_of("");
    }
}

static bool begin_chunk(void *context, unsigned worker, const struct word_chunk *chunk)
{
    const struct counter *counter = context;

    return word_tally_enter(&counter->tallies[worker], group_of(counter->by, chunk),
                            chunk->language);
}

static bool count_words(void *context, unsigned worker, const struct batch *batch)
{
    const struct counter *counter = context;

    return word_vocabulary_count(word_tally_vocabulary(&counter->tallies[worker]), batch);
}

/* Two different runs of a pattern's matches may be printed alike, and so add up later. */
static bool can_prune(const struct word_plan *plan, const struct count_selection *selection)
{
    return selection->top > 0 && selection->by == BY_NOTHING && !selection->reverse &&
           selection->limits.most == 0 && !(plan->ngram > 1 && plan->syntax.pattern != NULL);
}

bool word_counts_from_text(struct word_counts *counts, const struct word_plan *plan,
                           const struct word_filter *filter,
                           const struct count_selection *selection, struct error *err)
{
    struct counter counter = {word_tallies_new(plan->workers, filter), selection->by};
    const struct word_sink sink = {
        .begin_chunk = begin_chunk, .take_words = count_words, .context = &counter};
    struct word_plan own = *plan;

    *counts = (struct word_counts){0};
    own.needs_language = selection->by == BY_LANGUAGE;

    const bool counted = counter.tallies != NULL && word_parallel_scan_run(&own, &sink) &&
                         (!can_prune(plan, selection) ||
                          word_top_prune(counter.tallies, plan->workers, selection->top));
    const bool ok =
        counted ? word_counts_from_tallies(counts, counter.tallies, plan->workers, selection, err)
                : error_no_memory(err);
    word_tallies_free(counter.tallies, plan->workers);
    return ok;
}
