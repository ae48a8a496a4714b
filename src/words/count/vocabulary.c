/* Open addressing with linear probing. A slot is a key, then the value; a first lane of 0 marks an
 * empty one.
 *
 * A batch goes through the tables in turn. Each tries only a word's home slot, without a branch,
 * so the processor overlaps the cache misses of many words; the few that miss are settled after. */
#include "words/count/vocabulary.h"

#include "base/memory.h"
#include "base/random.h"

enum { FIRST_CAPACITY_LOG = 10, SMALL_CAPACITY = 1 << 16, LARGE_CAPACITY = 1 << 20 };
enum { KEPT_CAPACITY = 1 << 12 }; /* A table this small is cleared faster than it is made. */
enum { SMALL_PAGE = 1 << 12, HUGE_PAGE = 1 << 21 };

/* The key of a long word: a hash that is never 0, its length and where its bytes are. */
enum { LONG_TABLE = INLINE_TABLES, LONG_HASH = 0, LONG_LEN, LONG_TEXT, LONG_LANES };

/* Some words of a batch, by their indexes. */
struct word_indexes {
    size_t count;
    uint32_t at[BATCH_MAX_WORDS + POSITIONS_SLACK];
};

/* What is to be done with a batch. Its words are counted if `numbers` is NULL. */
struct batch_task {
    struct word_vocabulary *vocabulary;
    const struct batch *batch;
    uint32_t *numbers;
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

static ALWAYS_INLINE uint64_t hash_key(const uint64_t *secrets, const uint64_t *key, size_t table)
{
    return table == LONG_TABLE ? key[LONG_HASH] : hash_lanes(secrets, key, lanes_of(table));
}

static uint64_t hash_long_word(const uint64_t *secrets, struct span word)
{
    uint64_t hash = word.len;

    for (size_t at = 0; at < word.len; at += LONGEST_INLINE) {
        uint64_t lanes[MAX_LANES];
        memcpy(lanes, word.text + MIN(at, word.len - LONGEST_INLINE), sizeof lanes);
        hash =
            folded_product(hash ^ secrets[0], secrets[3]) + hash_lanes(secrets, lanes, MAX_LANES);
    }
    return hash | 1;
}

static struct span long_word_of(const uint64_t *key)
{
    struct span word = {.len = (size_t)key[LONG_LEN]};

    memcpy(&word.text, &key[LONG_TEXT], sizeof word.text);
    return word;
}

static void make_any_key(const struct word_vocabulary *vocabulary, uint64_t *key, struct span word)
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
    const size_t bytes = in->capacity * (lanes_of(table) + 1) * LANE;

    /* One huge page costs less than a quarter of it in small ones. */
    return bytes < HUGE_PAGE / 4 ? bytes : (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* A small table is kept sparse for speed, a large one fuller for memory. */
static bool is_full(const struct word_table *in)
{
    return in->used >= (in->capacity < LARGE_CAPACITY ? in->capacity / 2 : in->capacity / 4 * 3);
}

static void draw_secrets(struct word_vocabulary *vocabulary)
{
    struct random random = random_from(random_fresh_seed(), 0);

    for (size_t i = 0; i < HASH_SECRETS; i++)
        vocabulary->secrets[i] = random_next(&random) | 1;
}

/* A bit for each of the GROUP_WORDS slots from `slots` that holds a word. A branch on each would be
 * guessed wrong half the time. */
static uint64_t occupied(const uint64_t *slots, size_t stride)
{
    uint64_t bits = 0;

    for (size_t i = GROUP_WORDS; i-- > 0;)
        bits = 2 * bits + (slots[i * stride] != 0);
    return bits;
}

/* A page that is read before it is written faults twice, and the second time stops every thread. */
static void touch_pages(uint64_t *slots, size_t lanes)
{
    for (size_t i = 0; i < lanes; i += SMALL_PAGE / LANE)
        slots[i] = 0;
}

static ALWAYS_INLINE void move_words(const uint64_t *secrets, const struct word_table *from,
                                     const struct word_table *to, size_t table)
{
    const size_t stride = lanes_of(table) + 1;

    for (size_t first = 0; first < from->capacity; first += GROUP_WORDS) {
        const uint64_t *slots = from->slots + first * stride;
        for (uint64_t rest = occupied(slots, stride); rest != 0; rest &= rest - 1) {
            const uint64_t *slot = slots + (size_t)__builtin_ctzll(rest) * stride;
            memcpy(probe(to, table, home_slot(to, table, hash_key(secrets, slot, table)), slot),
                   slot, stride * LANE);
        }
    }
}

static NEVER_INLINE bool grow(struct word_vocabulary *vocabulary, size_t table)
{
    struct word_table *old = &vocabulary->tables[table];
    unsigned step = old->capacity < SMALL_CAPACITY ? 2 : 1;
    unsigned shift = old->capacity == 0 ? 64 - FIRST_CAPACITY_LOG : old->shift - step;
    struct word_table new = {NULL, (size_t)1 << (64 - shift), old->used, shift};

    new.slots = pages_alloc_huge(table_bytes(&new, table));
    if (new.slots == NULL)
        return false;
    if (vocabulary->secrets[0] == 0)
        draw_secrets(vocabulary);
    touch_pages(new.slots, new.capacity *(lanes_of(table) + 1));
    if (table == 0) /* The largest gets a loop of its own. */
        move_words(vocabulary->secrets, old, &new, 0);
    else
        move_words(vocabulary->secrets, old, &new, table);
    pages_free(old->slots, table_bytes(old, table));
    *old = new;
    return true;
}

static ALWAYS_INLINE bool occupy(struct word_vocabulary *vocabulary, size_t table, uint64_t *slot,
                                 const uint64_t *key, bool numbering)
{
    if (numbering && vocabulary->size == UINT32_MAX)
        return false;
    if (table == LONG_TABLE) {
        const char *copy = word_arena_copy(&vocabulary->long_words, long_word_of(key));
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
static ALWAYS_INLINE uint64_t *settle(struct word_vocabulary *vocabulary, size_t table,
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

/* Returns a bit for each word that is at home. `chosen` and `first` are as for make_keys(). */
static ALWAYS_INLINE uint64_t visit_homes(uint64_t *restrict slots, size_t table,
                                          const struct key_group *group, const uint32_t *chosen,
                                          size_t first, size_t count, uint32_t *numbers)
{
    const size_t lanes = lanes_of(table);
    uint64_t hits = 0;

#pragma GCC unroll 8
    for (size_t i = count; i-- > 0;) {
        uint64_t *slot = slots + group->homes[i];
        const uint64_t hit = holds(slot, group->keys + i * lanes, table);

        if (numbers != NULL)
            numbers[chosen != NULL ? chosen[first + i] : first + i] = (uint32_t)slot[lanes];
        else
            slot[lanes] += hit;
        hits = 2 * hits + hit;
    }
    return hits;
}

static ALWAYS_INLINE void list_words(const struct word_simd *kernels, const uint64_t *masks,
                                     size_t groups, const uint32_t *chosen,
                                     struct word_indexes *listed)
{
    listed->count = kernels->positions(masks, groups, 0, listed->at);
    for (size_t i = 0; chosen != NULL && i < listed->count; i++)
        listed->at[i] = chosen[listed->at[i]];
}

/* Takes those of `count` words that suit `table`, and lists the longer ones. The first table looks
 * at the whole batch, the others at the words in `chosen`. */
static ALWAYS_INLINE bool take_words(struct batch_task task, size_t table, const uint32_t *chosen,
                                     size_t count, struct word_indexes *longer)
{
    struct word_vocabulary *vocabulary = task.vocabulary;
    const struct word_table *in = &vocabulary->tables[table];
    uint64_t away[BATCH_MAX_WORDS / GROUP_WORDS], too_long[BATCH_MAX_WORDS / GROUP_WORDS];
    struct key_hashing hashing;
    struct key_group group;
    size_t groups = 0;

    longer->count = 0;
    if (count == 0)
        return true;
    if (in->capacity == 0 && !grow(vocabulary, table))
        return false;
    memcpy(hashing.secrets, vocabulary->secrets, sizeof hashing.secrets);
    hashing.shift = in->shift;
    for (size_t first = 0; first < count; first += GROUP_WORDS, groups++) {
        const size_t size = MIN(count - first, GROUP_WORDS);

        if (table == 0)
            task.batch->kernels->short_keys(&group, &hashing, task.batch, first, size);
        else
            make_keys(&group, lanes_of(table), &hashing, task.batch, chosen, first, size);
        const uint64_t hits =
            visit_homes(in->slots, table, &group, chosen, first, size, task.numbers);
        too_long[groups] = group.too_long;
        away[groups] = ~(hits | group.too_long) & UINT64_MAX >> (GROUP_WORDS - size);
    }

    struct word_indexes *missed = longer;
    list_words(task.batch->kernels, away, groups, chosen, missed);
    for (size_t i = 0; i < missed->count; i++) {
        const struct span word = batch_word(task.batch, missed->at[i]);
        uint64_t key[MAX_LANES];

        make_key(key, lanes_of(table), word.text, word.len);
        if (!record(settle(vocabulary, table, key, task.numbers != NULL), task.numbers,
                    missed->at[i]))
            return false;
    }
    list_words(task.batch->kernels, too_long, groups, chosen, longer);
    return true;
}

static uint64_t *settle_word(struct word_vocabulary *vocabulary, struct span word, bool numbering)
{
    uint64_t key[MAX_LANES] = {0};

    if (vocabulary->secrets[0] == 0)
        draw_secrets(vocabulary);
    make_any_key(vocabulary, key, word);
    return settle(vocabulary, table_for(word.len), key, numbering);
}

static ALWAYS_INLINE bool take_batch(struct batch_task task)
{
    struct word_indexes odd, even;

    if (!take_words(task, 0, NULL, task.batch->count, &even) ||
        !take_words(task, 1, even.at, even.count, &odd) ||
        !take_words(task, 2, odd.at, odd.count, &even))
        return false;
    for (size_t i = 0; i < even.count; i++) {
        const struct span word = batch_word(task.batch, even.at[i]);
        if (!record(settle_word(task.vocabulary, word, task.numbers != NULL), task.numbers,
                    even.at[i]))
            return false;
    }
    return true;
}

bool word_vocabulary_count(struct word_vocabulary *vocabulary, const struct batch *batch)
{
    return take_batch((struct batch_task){vocabulary, batch, NULL});
}

bool word_vocabulary_number(struct word_vocabulary *vocabulary, const struct batch *batch,
                            uint32_t numbers[static BATCH_MAX_WORDS])
{
    return take_batch((struct batch_task){vocabulary, batch, numbers});
}

uint64_t *word_vocabulary_value(struct word_vocabulary *vocabulary, struct span word)
{
    return settle_word(vocabulary, word, false);
}

static const uint64_t *find_value(const struct word_vocabulary *vocabulary, struct span word)
{
    size_t table = table_for(word.len);
    const struct word_table *in = &vocabulary->tables[table];
    uint64_t key[MAX_LANES] = {0};

    if (in->used == 0)
        return NULL;
    make_any_key(vocabulary, key, word);

    uint64_t *home = home_slot(in, table, hash_key(vocabulary->secrets, key, table));
    const uint64_t *slot = probe(in, table, home, key);
    return slot[0] != 0 ? slot + lanes_of(table) : NULL;
}

bool word_vocabulary_has(const struct word_vocabulary *vocabulary, struct span word)
{
    return find_value(vocabulary, word) != NULL;
}

uint64_t word_vocabulary_get(const struct word_vocabulary *vocabulary, struct span word)
{
    const uint64_t *value = find_value(vocabulary, word);

    return value != NULL ? *value : 0;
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

/* A key holds inverted bytes, so one beyond ASCII is not 0 and lacks its top bit. */
static ALWAYS_INLINE bool may_be_beyond_ascii(const uint64_t *slot, size_t table)
{
    const uint64_t high_bits = 0x8080808080808080;
    uint64_t found = table == LONG_TABLE ? slot[0] : 0;

    for (size_t i = 0; table != LONG_TABLE && i < lanes_of(table); i++)
        found |= ((slot[i] & ~high_bits) + ~high_bits) & ~slot[i] & high_bits;
    return found != 0;
}

/* Like occupied(), for the words of `choice`. */
static ALWAYS_INLINE uint64_t chosen_slots(const uint64_t *slots, size_t table,
                                           struct word_choice choice)
{
    const size_t stride = lanes_of(table) + 1;
    uint64_t bits = 0;

    if (choice.least_value > 0) {
        for (size_t i = GROUP_WORDS; i-- > 0;)
            bits = 2 * bits + (slots[i * stride + stride - 1] >= choice.least_value);
    } else if (choice.only_beyond_ascii) {
        for (size_t i = GROUP_WORDS; i-- > 0;)
            bits = 2 * bits + may_be_beyond_ascii(slots + i * stride, table);
    } else {
        bits = occupied(slots, stride);
    }
    return bits;
}

struct visitor {
    const struct word_choice *choice;
    bool (*visit)(void *context, struct span word, uint64_t *value);
    void *context;
};

static ALWAYS_INLINE bool visit_table(const struct word_vocabulary *vocabulary, size_t table,
                                      struct visitor visitor)
{
    const struct word_table *in = &vocabulary->tables[table];
    const size_t lanes = lanes_of(table);

    for (size_t first = 0; in->used > 0 && first < in->capacity; first += GROUP_WORDS) {
        uint64_t *slots = in->slots + first * (lanes + 1);

        for (uint64_t rest = chosen_slots(slots, table, *visitor.choice); rest != 0;
             rest &= rest - 1) {
            uint64_t *slot = slots + (size_t)__builtin_ctzll(rest) * (lanes + 1);
            uint64_t text[MAX_LANES];
            const struct span word =
                table == LONG_TABLE ? long_word_of(slot) : inline_word_of(slot, lanes, text);

            if (slot[lanes] >= visitor.choice->least_value &&
                !visitor.visit(visitor.context, word, &slot[lanes]))
                return false;
        }
    }
    return true;
}

bool word_vocabulary_each(const struct word_vocabulary *vocabulary,
                          const struct word_choice *choice,
                          bool (*visit)(void *context, struct span word, uint64_t *value),
                          void *context)
{
    static const struct word_choice all = {0};
    const struct visitor visitor = {choice != NULL ? choice : &all, visit, context};

    return visit_table(vocabulary, 0, visitor) && visit_table(vocabulary, 1, visitor) &&
           visit_table(vocabulary, 2, visitor) && visit_table(vocabulary, LONG_TABLE, visitor);
}

void word_vocabulary_clear(struct word_vocabulary *vocabulary)
{
    for (size_t table = 0; table < VOCABULARY_TABLES; table++) {
        struct word_table *in = &vocabulary->tables[table];

        if (in->capacity > KEPT_CAPACITY) {
            pages_free(in->slots, table_bytes(in, table));
            *in = (struct word_table){0};
        } else if (in->used > 0) {
            memset(in->slots, 0, table_bytes(in, table));
            in->used = 0;
        }
    }
    word_arena_free(&vocabulary->long_words);
    vocabulary->size = 0;
}

void word_vocabulary_free(struct word_vocabulary *vocabulary)
{
    for (size_t table = 0; table < VOCABULARY_TABLES; table++)
        pages_free(vocabulary->tables[table].slots, table_bytes(&vocabulary->tables[table], table));
    word_arena_free(&vocabulary->long_words);
    *vocabulary = (struct word_vocabulary){0};
}
