/* Distinct words, each with a value: its count, or a number given to it.
 * Words must be valid UTF-8 and not empty. Calls that return bool fail for lack of memory. */
#ifndef TEXT_VOCABULARY_H
#define TEXT_VOCABULARY_H

#include "text/arena.h"
#include "text/kernels.h"

/* Words of up to 8, 16 and 32 bytes lie in the slots of a table each; longer ones lie apart. */
enum { INLINE_TABLES = 3, VOCABULARY_TABLES = INLINE_TABLES + 1 };

struct word_table {
    uint64_t *slots;
    size_t capacity, used;
    unsigned shift; /* from a hash to a slot */
};

/* Starts as {0}. */
struct vocabulary {
    struct word_table tables[VOCABULARY_TABLES];
    struct arena long_words;
    uint64_t secrets[HASH_SECRETS];
    size_t size;
};

/* Adds one to the value of each word. */
bool vocabulary_count(struct vocabulary *vocabulary, const struct batch *batch);

/* Gives each word's value. A new word gets the next number, counting from 0. */
bool vocabulary_number(struct vocabulary *vocabulary, const struct batch *batch,
                       uint32_t numbers[static BATCH_MAX_WORDS]);

/* The value of one word, which is added with 0 if new. Valid until the next change; NULL for
 * lack of memory. */
uint64_t *vocabulary_value(struct vocabulary *vocabulary, struct span word);

/* Several threads may ask at once. */
bool vocabulary_has(const struct vocabulary *vocabulary, struct span word);

/* Visits each word, in no order, until `visit` returns false. The text lasts for that call. */
bool vocabulary_each(const struct vocabulary *vocabulary,
                     bool (*visit)(void *context, struct span word, uint64_t value), void *context);

void vocabulary_free(struct vocabulary *vocabulary); /* Leaves it empty. */

#endif
