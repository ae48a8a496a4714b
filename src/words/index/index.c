#include "words/index/index.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "words/read/parallel_scan.h"

struct builder {
    struct word_index *index;
    struct word_indexer *indexers;
    unsigned workers;
    struct output name;
    pthread_mutex_t lock;    /* over the finished shards */
    struct word_list *lists; /* one for each of them, at the end */
    atomic_bool too_large, lacks_memory;
};

static bool finish_shard(struct builder *builder, struct word_indexer *indexer)
{
    struct word_index *index = builder->index;

    pthread_mutex_lock(&builder->lock);

    struct word_shard *shards = array_reserve(index->shards, &index->shard_capacity,
                                              index->shard_count + 1, sizeof *shards);
    if (shards != NULL) {
        index->shards = shards;
        shards[index->shard_count++] = indexer->shard;
        indexer->shard = (struct word_shard){0};
    }
    pthread_mutex_unlock(&builder->lock);
    return shards != NULL;
}

static bool add_file(void *context, const char *file)
{
    struct builder *builder = context;
    struct word_index *index = builder->index;
    struct span *files =
        array_reserve(index->files, &index->file_capacity, index->file_count + 1, sizeof *files);

    if (files == NULL)
        return false;
    index->files = files;
    output_clear(&builder->name);
    word_field_write(&builder->name, index->style.format, span_of(file));

    const struct span name = output_text(&builder->name);
    files[index->file_count] = (struct span){word_arena_copy(&index->names, name), name.len};
    return files[index->file_count++].text != NULL && output_ok(&builder->name);
}

static bool begin_chunk(void *context, unsigned worker, const struct word_chunk *chunk)
{
    struct builder *builder = context;
    struct word_indexer *indexer = &builder->indexers[worker];

    if ((uint64_t)chunk->file_number >> PLACE_FILE_BITS != 0 ||
        ((uint64_t)chunk->line + chunk->text.len) >> PLACE_LINE_BITS != 0) {
        builder->too_large = true;
        return false;
    }
    if (place_of_chunk(chunk) < indexer->place && !finish_shard(builder, indexer))
        return false;
    word_indexer_begin_chunk(indexer, chunk);
    return true;
}

static bool take_words(void *context, unsigned worker, const struct batch *batch)
{
    const struct builder *builder = context;

    return word_indexer_add(&builder->indexers[worker], batch);
}

struct lister {
    const struct word_shard *shard;
    struct word_filter_state *filtering;
};

static enum filter_verdict admit(void *context, struct span *word, uint64_t number)
{
    const struct lister *lister = context;

    if (!word_filter_passes_all(lister->filtering->filter) &&
        lister->shard->words[number].postings.first == NULL)
        return FILTER_DROPPED;
    return word_filter_spell(lister->filtering, word) ? FILTER_KEPT : FILTER_NO_MEMORY;
}

static void list_shards(void *context, unsigned worker)
{
    struct builder *builder = context;

    for (size_t i = worker; i < builder->index->shard_count; i += builder->workers) {
        struct word_shard *shard = &builder->index->shards[i];
        struct lister lister = {shard, &builder->indexers[worker].filtering};
        struct word_list list = {
            0}; /* Apart from its neighbours, which other threads are filling. */
        const bool ok = word_list_add(&list, &shard->vocabulary, (uint32_t)i, admit, &lister);

        word_vocabulary_free(&shard->vocabulary);
        if (!ok || !word_list_sort_by_word(&list, 0, list.count))
            builder->lacks_memory = true;
        word_list_trim(&list);
        builder->lists[i] = list;
    }
}

static bool list_words(struct builder *builder)
{
    struct word_index *index = builder->index;
    const size_t count = index->shard_count;
    struct entry_run *runs = calloc(count + 1, sizeof *runs);
    struct word_list *lists = builder->lists = calloc(count + 1, sizeof *lists);
    bool ok = runs != NULL && lists != NULL;

    if (ok)
        threads_run(builder->workers, list_shards, builder);
    ok = ok && !builder->lacks_memory;
    for (size_t i = 0; ok && i < count; i++) {
        runs[i] = (struct entry_run){lists[i].entries, lists[i].entries + lists[i].count};
        word_arena_adopt(&index->words.texts, &lists[i].texts);
    }
    ok = ok && word_list_merge(&index->words, runs, count);
    for (size_t i = 0; lists != NULL && i < count; i++)
        word_list_free(&lists[i]);
    free(lists);
    free(runs);
    return ok;
}

static void apply_limits(struct word_index *index)
{
    struct entry *entries = index->words.entries;
    size_t kept = 0;

    for (size_t at = 0, end; at < index->words.count; at = end) {
        uint64_t count = 0;

        end = word_list_next_word(&index->words, at);
        for (size_t i = at; i < end; i++)
            count += index->shards[entries[i].origin].counts[entries[i].value];
        while (count_is_within(index->style.limits, count) && at < end)
            entries[kept++] = entries[at++];
    }
    index->words.count = kept;
}

bool word_index_build(struct word_index *index, const struct word_index_style *style,
                      const struct word_plan *plan, const struct word_filter *filter,
                      struct error *err)
{
    const bool has_limits = style->limits.least > 1 || style->limits.most > 0;
    struct builder builder = {
        .index = index,
        .indexers = calloc(plan->workers, sizeof(struct word_indexer)),
        .workers = plan->workers,
        .name = output_in_memory(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    const struct word_sink sink = {add_file, begin_chunk, take_words, &builder,
                                   style->with_context};
    struct word_indexer *const indexers = builder.indexers;

    *index = (struct word_index){.style = *style};
    if (indexers == NULL)
        return error_no_memory(err);
    for (unsigned i = 0; i < plan->workers; i++) {
        indexers[i].filtering = word_filter_state_new(filter);
        indexers[i].with_context = style->with_context;
        indexers[i].counts_words = has_limits;
    }

    bool ok = word_parallel_scan_run(plan, &sink);
    for (unsigned i = 0; i < plan->workers; i++)
        ok = ok && finish_shard(&builder, &indexers[i]);
    ok = ok && list_words(&builder);
    if (ok && has_limits)
        apply_limits(index);
    for (unsigned i = 0; i < plan->workers; i++) {
        word_shard_free(&indexers[i].shard);
        word_filter_state_free(&indexers[i].filtering);
    }
    free(indexers);
    output_free(&builder.name);
    pthread_mutex_destroy(&builder.lock);
    if (builder.too_large)
        return error_set(err, "more than 2^%d files, or 2^%d lines in one", PLACE_FILE_BITS,
                         PLACE_LINE_BITS);
    return ok || error_no_memory(err);
}

void word_index_free(struct word_index *index)
{
    for (size_t i = 0; i < index->shard_count; i++)
        word_shard_free(&index->shards[i]);
    free(index->shards);
    free(index->files);
    word_arena_free(&index->names);
    word_list_free(&index->words);
}
