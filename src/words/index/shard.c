#include "words/index/shard.h"

#include <stdlib.h>

#include "base/memory.h"
#include "words/count/word_list.h"
#include "words/lines.h"

/* The three arrays share one block of pages. Those that are not used are never touched. */
static size_t words_bytes(size_t capacity)
{
    return capacity * (sizeof(struct occurrences) + sizeof(uint64_t) + sizeof(uint8_t));
}

static bool make_room(struct word_indexer *indexer, size_t known)
{
    struct word_shard *shard = &indexer->shard;

    if (shard->vocabulary.size <= shard->word_capacity)
        return true;

    const size_t capacity = 4 * shard->vocabulary.size;
    struct occurrences *words = pages_alloc_huge(words_bytes(capacity));
    if (words == NULL)
        return false;

    uint64_t *counts = (uint64_t *)(words + capacity);
    uint8_t *verdicts = (uint8_t *)(counts + capacity);
    if (known > 0)
        memcpy(words, shard->words, known * sizeof *words);
    if (known > 0 && indexer->counts_words)
        memcpy(counts, shard->counts, known * sizeof *counts);
    if (known > 0 && !word_filter_passes_all(indexer->filtering.filter))
        memcpy(verdicts, shard->verdicts, known * sizeof *verdicts);
    pages_free(shard->words, words_bytes(shard->word_capacity));
    shard->words = words;
    shard->counts = counts;
    shard->verdicts = verdicts;
    shard->word_capacity = capacity;
    return true;
}

void word_indexer_begin_chunk(struct word_indexer *indexer, const struct word_chunk *chunk)
{
    indexer->chunk = *chunk;
    indexer->offset = indexer->kept_start = indexer->kept_end = 0;
    indexer->place = place_of_chunk(chunk);
}

/* Narrows the batch's origins, and the numbers, to the words that pass the filter. A verdict is 0
 * at first, and then one more than the language, doubled, plus 1 if the word passes. */
static bool drop_filtered(struct word_indexer *indexer, struct batch *batch)
{
    _Static_assert(2 * LANGUAGE_NUMBERS + 1 <= UINT8_MAX, "a verdict fits a byte");
    const unsigned language = indexer->chunk.language;
    size_t kept = 0;

    for (size_t i = 0; i < batch->count; i++) {
        uint8_t *verdict = &indexer->shard.verdicts[indexer->numbers[i]];

        if (UNLIKELY(*verdict / 2U != language + 1)) {
            struct span word = batch_word(batch, i);
            const enum filter_verdict outcome =
                word_filter_apply(&indexer->filtering, &word, language);
            if (outcome == FILTER_NO_MEMORY)
                return false;
            *verdict = (uint8_t)(2 * (language + 1) + (outcome == FILTER_KEPT));
        }
        indexer->numbers[kept] = indexer->numbers[i];
        indexer->origins[kept] = batch->origins[i];
        indexer->origin_ends[kept] = batch->origin_ends[i];
        kept += *verdict % 2;
    }
    batch->origins = indexer->origins;
    batch->origin_ends = indexer->origin_ends;
    batch->count = kept;
    return true;
}

static bool keep_line(struct word_indexer *indexer, size_t offset, uint64_t place)
{
    struct word_shard *shard = &indexer->shard;
    struct kept_line *lines =
        array_reserve(shard->lines, &shard->line_capacity, shard->line_count + 1, sizeof *lines);

    if (lines == NULL)
        return false;
    shard->lines = lines;
    indexer->kept_start = line_start(indexer->chunk.text, offset);

    struct span rest = span_after(indexer->chunk.text, indexer->kept_start),
                line = take_line(&rest);
    indexer->kept_end = indexer->chunk.text.len - rest.len;
    line.text = word_arena_copy(&shard->memory, line);
    lines[shard->line_count++] = (struct kept_line){place, line};
    return line.text != NULL;
}

static bool add_with_context(struct word_indexer *indexer, const struct batch *batch)
{
    struct word_shard *shard = &indexer->shard;

    for (size_t i = 0; i < batch->count; i++) {
        struct word_postings *postings = &shard->words[indexer->numbers[i]].postings;
        const size_t origin = batch->origins[i];

        if (origin >= indexer->kept_end &&
            !keep_line(indexer, origin, indexer->place + indexer->newlines[i]))
            return false;
        if (!word_postings_add(postings, &shard->memory, shard->line_count) ||
            !word_postings_add(postings, &shard->memory, origin - indexer->kept_start + 1) ||
            !word_postings_add(postings, &shard->memory, MAX(batch->origin_ends[i] - origin, 1)))
            return false;
    }
    return true;
}

/* A rare word misses the cache twice: for its record, and for the end of its postings. */
static bool add_places(struct word_indexer *indexer, size_t count)
{
    struct occurrences *const words = indexer->shard.words;
    const uint32_t *numbers = indexer->numbers, *newlines = indexer->newlines;
    const uint64_t first_place = indexer->place;

    for (size_t i = 0; i < count; i++) {
        struct occurrences *word = &words[numbers[i]];
        const uint64_t place = first_place + newlines[i], step = place - word->last_place;

        __builtin_prefetch(&words[numbers[MIN(i + 2 * (size_t)AHEAD, count - 1)]]);
        __builtin_prefetch(words[numbers[MIN(i + AHEAD, count - 1)]].postings.end);
        word->last_place = place;
        if (!word_postings_add(&word->postings, &indexer->shard.memory, step))
            return false;
    }
    return true;
}

bool word_indexer_add(struct word_indexer *indexer, const struct batch *found)
{
    struct word_shard *shard = &indexer->shard;
    const size_t known = shard->vocabulary.size;
    struct batch batch = *found;

    if (!word_vocabulary_number(&shard->vocabulary, &batch, indexer->numbers) ||
        !make_room(indexer, known) ||
        (!word_filter_passes_all(indexer->filtering.filter) && !drop_filtered(indexer, &batch)))
        return false;
    if (batch.count == 0)
        return true;
    for (size_t i = 0; indexer->counts_words && i < batch.count; i++)
        shard->counts[indexer->numbers[i]]++;
    batch.kernels->number_lines(indexer->chunk.text.text, indexer->offset, batch.origins,
                                batch.count, indexer->newlines);

    const bool ok = indexer->with_context ? add_with_context(indexer, &batch)
                                          : add_places(indexer, batch.count);
    indexer->offset = batch.origins[batch.count - 1];
    indexer->place += indexer->newlines[batch.count - 1];
    return ok;
}

void word_shard_free(struct word_shard *shard)
{
    word_vocabulary_free(&shard->vocabulary);
    pages_free(shard->words, words_bytes(shard->word_capacity));
    free(shard->lines);
    word_arena_free(&shard->memory);
}
