/* Distinct words, each with a value: its count, or a number given to it.
 * Words must be valid UTF-8 and not empty. Calls that return bool fail for lack of memory. */
#ifndef WORDS_COUNT_VOCABULARY_H
#define WORDS_COUNT_VOCABULARY_H

#include "words/arena.h"
#include "words/simd/simd.h"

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

/* Several threads may ask these at once. The value of a word that is not there is 0. */
bool word_vocabulary_has(const struct word_vocabulary *vocabulary, struct span word);
uint64_t word_vocabulary_get(const struct word_vocabulary *vocabulary, struct span word);

/* Which words to visit. `least_value` may rise during the visits. */
struct word_choice {
    uint64_t least_value;
    bool only_beyond_ascii; /* Some words of ASCII may be visited all the same. */
};

/* Visits the chosen words, or with NULL all, in no order, until `visit` returns false. The text
 * lasts for that call. */
bool word_vocabulary_each(const struct word_vocabulary *vocabulary,
                          const struct word_choice *choice,
                          bool (*visit)(void *context, struct span word, uint64_t *value),
                          void *context);

/* Both leave it empty. The first keeps its memory, if that is little. */
void word_vocabulary_clear(struct word_vocabulary *vocabulary);
void word_vocabulary_free(struct word_vocabulary *vocabulary);

#endif
