/* Open addressing with linear probing. A slot is a key of 1, 2 or 4 lanes of 64 bits, then the
 * value. The key is the word with its bits inverted, padded with zeros: UTF-8 never holds 0xFF,
 * so the padding tells the length, and a first lane of 0 marks an empty slot.
 *
 * A batch goes through the tables in turn. Each tries only a word's home slot, without a branch,
 * so the processor overlaps the cache misses of many words; the few that miss are settled after. */
#include "text/vocabulary.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/util.h"

enum { LANE = sizeof(uint64_t), MAX_LANES = 4, LONGEST_INLINE = MAX_LANES * LANE };
enum { FIRST_CAPACITY_LOG = 8, SMALL_CAPACITY = 1 << 16, LARGE_CAPACITY = 1 << 20 };

/* The key of a long word: a hash that is never 0, its length and where its bytes are. */
enum { LONG_TABLE = INLINE_TABLES, LONG_HASH = 0, LONG_LEN, LONG_TEXT, LONG_LANES };

typedef uint16_t word_index; /* within a batch */

struct word_indexes {
    size_t count;
    word_index at[BATCH_MAX_WORDS];
};

static ALWAYS_INLINE size_t lanes_of(size_t table)
{
    return table == LONG_TABLE ? LONG_LANES : (size_t)1 << table;
}

static size_t table_for(size_t len)
{
    size_t table = 0;

    while (table < LONG_TABLE && len > lanes_of(table) * LANE)
        table++;
    return table;
}

static ALWAYS_INLINE uint64_t load_lane(const void *bytes)
{
    uint64_t lane;

    memcpy(&lane, bytes, LANE);
    return lane;
}

/* Reads all of the lanes from `text`, however short the word. */
static ALWAYS_INLINE void make_key(uint64_t *key, size_t lanes, const char *text, size_t len)
{
    static const uint64_t ones_then_zeros[2 * MAX_LANES] = {UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                            UINT64_MAX};
    const char *mask = (const char *)ones_then_zeros + LONGEST_INLINE - MIN(len, LONGEST_INLINE);

#pragma GCC unroll 4
    for (size_t i = 0; i < lanes; i++)
        key[i] = ~load_lane(text + i * LANE) & load_lane(mask + i * LANE);
}

static ALWAYS_INLINE uint64_t folded_product(uint64_t a, uint64_t b)
{
    __uint128_t product = (__uint128_t)a * b;

    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* The high bits are the good ones. */
static ALWAYS_INLINE uint64_t hash_key(const uint64_t *secrets, const uint64_t *key, size_t table)
{
    if (table == LONG_TABLE)
        return key[LONG_HASH];

    uint64_t hash = folded_product(key[0] ^ secrets[0], (table > 0 ? key[1] : 0) ^ secrets[1]);
    if (lanes_of(table) == MAX_LANES)
        hash += folded_product(key[2] ^ secrets[2], key[3] ^ secrets[3]);
    return hash * 0x9E3779B97F4A7C15;
}

static uint64_t hash_long_word(const uint64_t *secrets, struct span word)
{
    uint64_t hash = word.len;

    for (size_t at = 0; at < word.len; at += LONGEST_INLINE) {
        uint64_t lanes[MAX_LANES];
        memcpy(lanes, word.text + MIN(at, word.len - LONGEST_INLINE), sizeof lanes);
        hash = folded_product(hash ^ secrets[0], secrets[3]) +
               hash_key(secrets, lanes, INLINE_TABLES - 1);
    }
    return hash | 1;
}

static struct span long_word_of(const uint64_t *key)
{
    struct span word = {.len = (size_t)key[LONG_LEN]};

    memcpy(&word.text, &key[LONG_TEXT], sizeof word.text);
    return word;
}

static void make_any_key(const struct vocabulary *vocabulary, uint64_t *key, struct span word)
{
    char padded[LONGEST_INLINE] = {0};

    if (word.len <= LONGEST_INLINE) {
        make_key(key, MAX_LANES, memcpy(padded, word.text, word.len), word.len);
        return;
    }
    key[LONG_HASH] = hash_long_word(vocabulary->secrets, word);
    key[LONG_LEN] = word.len;
    memcpy(&key[LONG_TEXT], &word.text, sizeof word.text);
}

static ALWAYS_INLINE bool holds(const uint64_t *slot, const uint64_t *key, size_t table)
{
    uint64_t difference = 0;

    if (table == LONG_TABLE)
        return slot[LONG_HASH] == key[LONG_HASH] && slot[LONG_LEN] == key[LONG_LEN] &&
               memcmp(long_word_of(slot).text, long_word_of(key).text, (size_t)key[LONG_LEN]) == 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < lanes_of(table); i++)
        difference |= slot[i] ^ key[i];
    return difference == 0;
}

static ALWAYS_INLINE uint64_t *home_slot(const struct word_table *in, size_t table, uint64_t hash)
{
    return in->slots + (hash >> in->shift) * (lanes_of(table) + 1);
}

/* The slot that holds `key`, or the empty one where it belongs. */
static ALWAYS_INLINE uint64_t *probe(const struct word_table *in, size_t table, uint64_t *slot,
                                     const uint64_t *key)
{
    size_t stride = lanes_of(table) + 1;

    while (slot[0] != 0 && !holds(slot, key, table)) {
        slot += stride;
        if (slot == in->slots + in->capacity * stride)
            slot = in->slots;
    }
    return slot;
}

static size_t table_bytes(const struct word_table *in, size_t table)
{
    return in->capacity * (lanes_of(table) + 1) * LANE;
}

/* A small table is kept sparse for speed, a large one fuller for memory. */
static bool is_full(const struct word_table *in)
{
    return in->used >= (in->capacity < LARGE_CAPACITY ? in->capacity / 2 : in->capacity / 4 * 3);
}

static void draw_secrets(struct vocabulary *vocabulary)
{
    struct random random = random_from(random_fresh_seed(), 0);

    for (size_t i = 0; i < HASH_SECRETS; i++)
        vocabulary->secrets[i] = random_next(&random) | 1;
}

static NEVER_INLINE bool grow(struct vocabulary *vocabulary, size_t table)
{
    struct word_table *old = &vocabulary->tables[table];
    size_t stride = lanes_of(table) + 1;
    unsigned step = old->capacity < SMALL_CAPACITY ? 2 : 1;
    unsigned shift = old->capacity == 0 ? 64 - FIRST_CAPACITY_LOG : old->shift - step;
    struct word_table new = {NULL, (size_t)1 << (64 - shift), old->used, shift};

    new.slots = pages_alloc_huge(table_bytes(&new, table));
    if (new.slots == NULL)
        return false;
    if (vocabulary->secrets[0] == 0)
        draw_secrets(vocabulary);
    for (size_t i = 0; i < old->capacity; i++) {
        const uint64_t *slot = old->slots + i * stride;
        if (slot[0] == 0)
            continue;
        uint64_t *home = home_slot(&new, table, hash_key(vocabulary->secrets, slot, table));
        memcpy(probe(&new, table, home, slot), slot, stride * LANE);
    }
    pages_free(old->slots, table_bytes(old, table));
    *old = new;
    return true;
}

static ALWAYS_INLINE bool occupy(struct vocabulary *vocabulary, size_t table, uint64_t *slot,
                                 const uint64_t *key, bool numbering)
{
    if (numbering && vocabulary->size == UINT32_MAX)
        return false;
    if (table == LONG_TABLE) {
        const char *copy = arena_copy(&vocabulary->long_words, long_word_of(key));
        if (copy == NULL)
            return false;
        memcpy(slot, key, LONG_TEXT * sizeof *key);
        memcpy(&slot[LONG_TEXT], &copy, sizeof copy);
    } else {
        memcpy(slot, key, lanes_of(table) * LANE);
    }
    slot[lanes_of(table)] = numbering ? vocabulary->size : 0;
    vocabulary->tables[table].used++;
    vocabulary->size++;
    return true;
}

/* Finds or adds a key, and returns its value. The more frequent word, or the earlier, takes
 * the home slot; the other is still found, as no empty slot lies between the two. */
static ALWAYS_INLINE uint64_t *settle(struct vocabulary *vocabulary, size_t table,
                                      const uint64_t *key, bool numbering)
{
    struct word_table *in = &vocabulary->tables[table];
    size_t value = lanes_of(table);

    if (is_full(in) && !grow(vocabulary, table))
        return NULL;

    uint64_t *home = home_slot(in, table, hash_key(vocabulary->secrets, key, table));
    uint64_t *slot = probe(in, table, home, key);
    if (slot[0] == 0)
        return occupy(vocabulary, table, slot, key, numbering) ? slot + value : NULL;
    if (numbering ? slot[value] >= home[value] : slot[value] <= home[value])
        return slot + value;
    for (size_t i = 0; i <= value; i++) {
        uint64_t displaced = home[i];
        home[i] = slot[i];
        slot[i] = displaced;
    }
    return home + value;
}

static ALWAYS_INLINE bool record(uint64_t *value, uint32_t *numbers, size_t word)
{
    if (value == NULL)
        return false;
    if (numbers != NULL)
        numbers[word] = (uint32_t)*value;
    else
        ++*value;
    return true;
}

/* Takes the `waiting` words that suit `table`, and leaves the longer ones waiting. The first
 * table looks at every word. Counts them if `numbers` is NULL. */
static ALWAYS_INLINE bool take_words(struct vocabulary *vocabulary, size_t table,
                                     const struct batch *batch, struct word_indexes *waiting,
                                     uint32_t *numbers)
{
    const size_t lanes = lanes_of(table);
    const struct batch words = *batch;
    const size_t count = waiting->count;
    word_index missed[BATCH_MAX_WORDS];
    uint64_t secrets[HASH_SECRETS];
    uint64_t key[MAX_LANES];
    size_t misses = 0;
    size_t longer = 0;

    if (count == 0)
        return true;
    if (vocabulary->tables[table].capacity == 0 && !grow(vocabulary, table))
        return false;

    const struct word_table in = vocabulary->tables[table];
    memcpy(secrets, vocabulary->secrets, sizeof secrets);
    for (size_t i = 0; i < count; i++) {
        size_t word = table == 0 ? i : waiting->at[i];
        size_t len = words.ends[word] - words.starts[word];
        make_key(key, lanes, words.text + words.starts[word], len);
        uint64_t *slot = home_slot(&in, table, hash_key(secrets, key, table));
        size_t fits = len <= lanes * LANE;
        size_t hit = fits & holds(slot, key, table);
        if (numbers != NULL)
            numbers[word] = (uint32_t)slot[lanes];
        else
            slot[lanes] += hit;
        missed[misses] = waiting->at[longer] = (word_index)word;
        misses += fits - hit;
        longer += 1 - fits;
    }
    waiting->count = longer;

    for (size_t i = 0; i < misses; i++) {
        size_t word = missed[i];
        make_key(key, lanes, words.text + words.starts[word],
                 words.ends[word] - words.starts[word]);
        if (!record(settle(vocabulary, table, key, numbers != NULL), numbers, word))
            return false;
    }
    return true;
}

static uint64_t *settle_word(struct vocabulary *vocabulary, struct span word, bool numbering)
{
    uint64_t key[MAX_LANES] = {0};

    if (vocabulary->secrets[0] == 0)
        draw_secrets(vocabulary);
    make_any_key(vocabulary, key, word);
    return settle(vocabulary, table_for(word.len), key, numbering);
}

static ALWAYS_INLINE bool take_batch(struct vocabulary *vocabulary, const struct batch *batch,
                                     uint32_t *numbers)
{
    struct word_indexes waiting;

    waiting.count = batch->count;
    if (!take_words(vocabulary, 0, batch, &waiting, numbers) ||
        !take_words(vocabulary, 1, batch, &waiting, numbers) ||
        !take_words(vocabulary, 2, batch, &waiting, numbers))
        return false;
    for (size_t i = 0; i < waiting.count; i++) {
        size_t word = waiting.at[i];
        if (!record(settle_word(vocabulary, batch_word(batch, word), numbers != NULL), numbers,
                    word))
            return false;
    }
    return true;
}

bool vocabulary_count(struct vocabulary *vocabulary, const struct batch *batch)
{
    return take_batch(vocabulary, batch, NULL);
}

bool vocabulary_number(struct vocabulary *vocabulary, const struct batch *batch, uint32_t *numbers)
{
    return take_batch(vocabulary, batch, numbers);
}

uint64_t *vocabulary_value(struct vocabulary *vocabulary, struct span word)
{
    return settle_word(vocabulary, word, false);
}

bool vocabulary_has(const struct vocabulary *vocabulary, struct span word)
{
    size_t table = table_for(word.len);
    const struct word_table *in = &vocabulary->tables[table];
    uint64_t key[MAX_LANES] = {0};

    if (in->used == 0)
        return false;
    make_any_key(vocabulary, key, word);
    uint64_t *home = home_slot(in, table, hash_key(vocabulary->secrets, key, table));
    return probe(in, table, home, key)[0] != 0;
}

static struct span inline_word_of(const uint64_t *key, size_t lanes, uint64_t *text)
{
    const uint64_t high_bits = 0x8080808080808080;
    size_t len = 0;

    for (size_t i = 0; i < lanes; i++) {
        uint64_t used_bytes = (((key[i] & ~high_bits) + ~high_bits) | key[i]) & high_bits;
        len += (used_bytes >> 7) * (high_bits >> 7) >> 56;
        text[i] = ~key[i];
    }
    return (struct span){(const char *)text, len};
}

bool vocabulary_each(const struct vocabulary *vocabulary,
                     bool (*visit)(void *context, struct span word, uint64_t value), void *context)
{
    for (size_t table = 0; table < VOCABULARY_TABLES; table++) {
        const struct word_table *in = &vocabulary->tables[table];
        size_t lanes = lanes_of(table);

        for (size_t i = 0; i < in->capacity; i++) {
            const uint64_t *slot = in->slots + i * (lanes + 1);
            uint64_t text[MAX_LANES];
            if (slot[0] == 0)
                continue;
            struct span word =
                table == LONG_TABLE ? long_word_of(slot) : inline_word_of(slot, lanes, text);
            if (!visit(context, word, slot[lanes]))
                return false;
        }
    }
    return true;
}

void vocabulary_free(struct vocabulary *vocabulary)
{
    for (size_t table = 0; table < VOCABULARY_TABLES; table++)
        pages_free(vocabulary->tables[table].slots, table_bytes(&vocabulary->tables[table], table));
    arena_free(&vocabulary->long_words);
    *vocabulary = (struct vocabulary){0};
}
