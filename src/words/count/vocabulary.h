/* Distinct words, each with a value: its count, or a number given to it.
 * Words must be valid UTF-8 and not empty. Calls that return bool fail for lack of memory. */
#ifndef WORDS_COUNT_VOCABULARY_H
#define WORDS_COUNT_VOCABULARY_H

#include "words/arena.h"
#include "words/scan/simd.h"

/* Words of up to 8, 16 and 32 bytes lie in the slots of a table each; longer ones lie apart. */
enum { INLINE_TABLES = 3, VOCABULARY_TABLES = INLINE_TABLES + 1 };

struct word_table {
    uint64_t *slots;
    size_t capacity, used;
    unsigned shift; /* from a hash to a slot */
};

/* Starts as {0}. */
struct word_vocabulary {
    struct word_table tables[VOCABULARY_TABLES];
    struct word_arena long_words;
    uint64_t secrets[HASH_SECRETS];
    size_t size;
};

/* Adds one to the value of each word. */
bool word_vocabulary_count(struct word_vocabulary *vocabulary, const struct batch *batch);

/* Gives each word's value. A new word gets the next number, counting from 0. */
bool word_vocabulary_number(struct word_vocabulary *vocabulary, const struct batch *batch,
                            uint32_t numbers[static BATCH_MAX_WORDS]);

/* The value of one word, which is added with 0 if new. Valid until the next change; NULL for
 * lack of memory. */
uint64_t *word_vocabulary_value(struct word_vocabulary *vocabulary, struct span word);

/* Several threads may ask at once. */
bool word_vocabulary_has(const struct word_vocabulary *vocabulary, struct span word);

/* Visits each word, in no order, until `visit` returns false. The text lasts for that call. */
bool word_vocabulary_each(const struct word_vocabulary *vocabulary,
                          bool (*visit)(void *context, struct span word, uint64_t value),
                          void *context);

void word_vocabulary_free(struct word_vocabulary *vocabulary); /* Leaves it empty. */

#endif
