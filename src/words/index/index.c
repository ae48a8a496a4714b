#include "words/index/index.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "words/take_line.h"

static const uint64_t filtered_out = UINT64_MAX; /* as a word's last place */

struct indexer {
    struct shard shard;
    struct word_vocabulary vocabulary;
    struct word_speller speller;

    /* The line in hand, and what follows it in the chunk. */
    const char *chunk_start;
    struct span line, rest;
    uint64_t place;
    bool line_is_kept;

    uint32_t numbers[BATCH_MAX_WORDS];
};

struct builder {
    struct word_index *index;
    const struct word_filter *filter;
    struct indexer *indexers;
    struct output name;
    atomic_bool too_large;

    pthread_mutex_t lock;                 /* over the finished shards */
    struct word_vocabulary *vocabularies; /* one for each */
    size_t vocabulary_capacity;
};

static void shard_free(struct shard *shard)
{
    pages_free(shard->words, shard->word_capacity * sizeof *shard->words);
    free(shard->lines);
    word_arena_free(&shard->memory);
}

static bool finish_shard(struct builder *builder, struct indexer *indexer)
{
    struct word_index *index = builder->index;

    pthread_mutex_lock(&builder->lock);
    const size_t count = index->shard_count + 1;
    struct shard *shards =
        array_reserve(index->shards, &index->shard_capacity, count, sizeof *shards);
    struct word_vocabulary *vocabularies = array_reserve(
        builder->vocabularies, &builder->vocabulary_capacity, count, sizeof *vocabularies);
    const bool ok = shards != NULL && vocabularies != NULL;

    index->shards = shards != NULL ? shards : index->shards;
    builder->vocabularies = vocabularies != NULL ? vocabularies : builder->vocabularies;
    if (ok) {
        shards[index->shard_count] = indexer->shard;
        vocabularies[index->shard_count++] = indexer->vocabulary;
        indexer->shard = (struct shard){0};
        indexer->vocabulary = (struct word_vocabulary){0};
    }
    pthread_mutex_unlock(&builder->lock);
    return ok;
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

static bool begin_chunk(void *context, unsigned worker, const struct chunk *chunk)
{
    struct builder *builder = context;
    struct indexer *indexer = &builder->indexers[worker];
    const uint64_t place = (uint64_t)chunk->file_number << PLACE_LINE_BITS | chunk->line;

    if ((uint64_t)chunk->file_number >> PLACE_FILE_BITS != 0 ||
        ((uint64_t)chunk->line + chunk->text.len) >> PLACE_LINE_BITS != 0) {
        builder->too_large = true;
        return false;
    }
    if (place < indexer->place && !finish_shard(builder, indexer))
        return false;
    indexer->chunk_start = chunk->text.text;
    indexer->rest = chunk->text;
    indexer->line = take_line(&indexer->rest);
    indexer->place = place;
    indexer->line_is_kept = false;
    return true;
}

/* Words that will not be reported are dropped at first sight, so that they take no memory. */
static bool meet_new_words(struct indexer *indexer, const struct word_filter *filter,
                           const struct batch *batch)
{
    struct shard *shard = &indexer->shard;
    const size_t known = shard->word_count, count = indexer->vocabulary.size;

    if (count > shard->word_capacity) {
        const size_t size = sizeof *shard->words,
                     capacity = 4 * count; /* Untouched pages are free. */
        struct occurrences *words =
            pages_grow(shard->words, shard->word_capacity * size, known * size, capacity * size);
        if (words == NULL)
            return false;
        shard->words = words;
        shard->word_capacity = capacity;
    }
    shard->word_count = count;
    for (size_t i = 0; !word_filter_passes_all(filter) && i < batch->count; i++) {
        struct span word;
        if (indexer->numbers[i] < known)
            continue;
        if (!word_speller_spell(&indexer->speller, batch_word(batch, i), &word))
            return false;
        if (!word_filter_passes(filter, word))
            shard->words[indexer->numbers[i]].last_place = filtered_out;
    }
    return true;
}

static void move_to(struct indexer *indexer, const char *word)
{
    while (word >= indexer->rest.text && indexer->rest.len > 0) {
        indexer->line = take_line(&indexer->rest);
        indexer->place++;
        indexer->line_is_kept = false;
    }
}

static bool keep_line(struct indexer *indexer)
{
    struct shard *shard = &indexer->shard;
    struct kept_line *lines =
        array_reserve(shard->lines, &shard->line_capacity, shard->line_count + 1, sizeof *lines);

    if (lines == NULL)
        return false;
    shard->lines = lines;

    const struct span text = {word_arena_copy(&shard->memory, indexer->line), indexer->line.len};
    lines[shard->line_count++] = (struct kept_line){indexer->place, text};
    indexer->line_is_kept = true;
    return text.text != NULL;
}

static bool add_with_context(struct indexer *indexer, const struct batch *batch)
{
    struct shard *shard = &indexer->shard;

    for (size_t i = 0; i < batch->count; i++) {
        struct occurrences *word = &shard->words[indexer->numbers[i]];
        const char *start = indexer->chunk_start + batch->origins[i];

        if (word->last_place == filtered_out)
            continue;
        move_to(indexer, start);
        if ((!indexer->line_is_kept && !keep_line(indexer)) ||
            !word_postings_add(&word->postings, &shard->memory, shard->line_count) ||
            !word_postings_add(&word->postings, &shard->memory,
                               (size_t)(start - indexer->line.text) + 1))
            return false;
    }
    return true;
}

/* The places are found first, so that the loop that misses the cache has no branch to guess. */
static bool add_places(struct indexer *indexer, const struct batch *batch)
{
    struct occurrences *words = indexer->shard.words;
    uint64_t places[BATCH_MAX_WORDS];

    for (size_t i = 0; i < batch->count; i++) {
        __builtin_prefetch(&words[indexer->numbers[i]]);
        move_to(indexer, indexer->chunk_start + batch->origins[i]);
        places[i] = indexer->place;
    }
    for (size_t i = 0; i < batch->count; i++) {
        struct occurrences *word = &words[indexer->numbers[i]];

        __builtin_prefetch(words[indexer->numbers[MIN(i + AHEAD, batch->count - 1)]].postings.end);
        if (word->last_place == filtered_out)
            continue;
        if (!word_postings_add(&word->postings, &indexer->shard.memory,
                               places[i] - word->last_place))
            return false;
        word->last_place = places[i];
    }
    return true;
}

static bool take_words(void *context, unsigned worker, const struct batch *batch)
{
    const struct builder *builder = context;
    struct indexer *indexer = &builder->indexers[worker];

    if (!word_vocabulary_number(&indexer->vocabulary, batch, indexer->numbers))
        return false;
    if (indexer->vocabulary.size > indexer->shard.word_count &&
        !meet_new_words(indexer, builder->filter, batch))
        return false;
    return builder->index->style.with_context ? add_with_context(indexer, batch)
                                              : add_places(indexer, batch);
}

bool word_index_build(struct word_index *index, const struct word_index_style *style,
                      const struct word_parallel_scan_plan *plan, const struct word_filter *filter,
                      struct error *err)
{
    struct builder builder = {
        .index = index,
        .filter = filter,
        .indexers = calloc(plan->workers, sizeof(struct indexer)),
        .name = output_in_memory(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    const struct word_parallel_scan_sink sink = {add_file, begin_chunk, take_words, &builder,
                                                 style->with_context};

    *index = (struct word_index){.style = *style};
    if (builder.indexers == NULL)
        return error_no_memory(err);
    for (unsigned i = 0; i < plan->workers; i++)
        builder.indexers[i].speller = word_speller_new(filter->fold);

    bool ok = word_parallel_scan_run(plan, &sink);
    for (unsigned i = 0; i < plan->workers; i++) {
        struct indexer *indexer = &builder.indexers[i];
        ok = ok && finish_shard(&builder, indexer);
        shard_free(&indexer->shard);
        word_vocabulary_free(&indexer->vocabulary);
        word_speller_free(&indexer->speller);
    }
    ok = ok && word_list_gather(&index->words, builder.vocabularies, index->shard_count, filter,
                                plan->workers);
    for (size_t i = 0; i < index->shard_count; i++)
        word_vocabulary_free(&builder.vocabularies[i]);
    free(builder.vocabularies);
    free(builder.indexers);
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
        shard_free(&index->shards[i]);
    free(index->shards);
    free(index->files);
    word_arena_free(&index->names);
    word_list_free(&index->words);
}
