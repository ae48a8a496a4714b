/* Each block of 64 bytes becomes bit masks of what its bytes do in a word. Arithmetic on the
 * masks gives the starts and ends of words. ASCII is classified by vector code; any other
 * character is looked up and sets the bits of all its bytes, so the same arithmetic serves. */
#include "words/scan/scanner.h"

#include "words/unicode.h"

enum { BATCH_BLOCKS = BATCH_MAX_WORDS / BLOCK_SIZE, LAST_BIT = BLOCK_SIZE - 1 };

struct block {
    size_t offset;
    uint64_t start, rest, special, high; /* as in struct block_masks, for all characters */
    uint64_t marks;
    uint64_t inner; /* bytes of a character other than its first */
};

struct edges {
    uint64_t starts, ends; /* an end is the byte after a word */
};

static unsigned lowest_bit(uint64_t mask)
{
    return (unsigned)__builtin_ctzll(mask);
}

/* In each run of `rest`, the bits from the first of `start` on: adding carries through them. */
static uint64_t fill(uint64_t start, uint64_t rest, uint64_t carry)
{
    start |= carry & rest;
    return (((rest + start) ^ rest) & rest) | start;
}

/* The bytes that come just after one of `mask`. */
static uint64_t after(uint64_t mask, uint64_t *carry)
{
    uint64_t shifted = mask << 1 | *carry;
    *carry = mask >> LAST_BIT;
    return shifted;
}

static struct edges edges_of(uint64_t in_word, uint64_t *carry)
{
    uint64_t follows = after(in_word, carry);
    return (struct edges){in_word & ~follows, ~in_word & follows};
}

static struct edges edges_union(struct edges a, struct edges b)
{
    return (struct edges){a.starts | b.starts, a.ends | b.ends};
}

static ALWAYS_INLINE struct character character_at(const struct word_scanner *scanner, size_t at)
{
    return unicode_decode(scanner->text + at, scanner->end - at);
}

static enum role role_at(const struct word_scanner *scanner, size_t at)
{
    return scanner->rule->roles[word_unicode_class(character_at(scanner, at).code)];
}

/* Moves `*at` back by a character, and gives the role of that. */
static enum role step_back(const struct word_scanner *scanner, size_t *at)
{
    for (size_t len = 1; len <= UTF8_BYTES_MAX && len <= *at - scanner->from; len++)
        if (character_at(scanner, *at - len).len == len)
            return role_at(scanner, *at -= len);
    return ROLE_NONE;
}

static bool is_joined_to(const struct word_scanner *scanner, size_t next)
{
    enum role role = role_at(scanner, next);
    return role == ROLE_START || role == ROLE_REST;
}

static bool is_followed_by_lower(const struct word_scanner *scanner, size_t at)
{
    struct character c = character_at(scanner, at);

    do {
        at += c.len;
        c = character_at(scanner, at);
    } while (word_unicode_class(c.code) == CHAR_MARK);
    if (word_unicode_class(c.code) == CHAR_INVISIBLE)
        c = character_at(scanner, at + c.len);
    return word_unicode_class(c.code) == CHAR_LOWER;
}

/* What the invisible character from `at` up to `next` does, which depends on its neighbours. */
static NEVER_INLINE enum role role_of_invisible(const struct word_scanner *scanner, size_t at,
                                                size_t next)
{
    const enum role after = role_at(scanner, next);
    enum role before = step_back(scanner, &at);

    if (after == ROLE_HAN || after == ROLE_HIRAGANA || after == ROLE_KATAKANA)
        return before == after ? after : ROLE_NONE;
    if (after == ROLE_CAPITAL) { /* It joins only what would be one subword without it. */
        while (before == ROLE_MARK)
            before = step_back(scanner, &at);
        return before == ROLE_CAPITAL && !is_followed_by_lower(scanner, next) ? ROLE_MARK
                                                                              : ROLE_NONE;
    }
    const bool follows_letter =
        before == ROLE_START || before == ROLE_CAPITAL || before == ROLE_MARK;
    return follows_letter && (after == ROLE_START || after == ROLE_MARK) ? ROLE_REST : ROLE_NONE;
}

/* Sorts the block's characters beyond ASCII into `by_role`. */
static void look_up_characters(struct word_scanner *scanner, struct block *block, uint64_t *by_role)
{
    const enum role *roles = scanner->rule->roles;
    struct scan_carry *carry = &scanner->carry;
    uint64_t pending = block->high & ~carry->spilled;
    uint64_t firsts = 0;

    by_role[carry->spilled_role] = carry->spilled;
    carry->spilled = 0;
    while (pending != 0) {
        unsigned bit = lowest_bit(pending);
        size_t at = block->offset + bit;
        struct character c = character_at(scanner, at);
        if (c.len == 0) {
            if (at < scanner->first_invalid)
                scanner->first_invalid = at;
            pending &= pending - 1;
            continue;
        }
        enum role role = roles[word_unicode_class(c.code)];
        if (role == ROLE_JOINER)
            role = is_joined_to(scanner, at + c.len) ? ROLE_REST : ROLE_NONE;
        else if (UNLIKELY(role == ROLE_INVISIBLE))
            role = role_of_invisible(scanner, at, at + c.len);
        uint64_t bytes = (UINT64_C(1) << c.len) - 1;
        by_role[role] |= bytes << bit;
        firsts |= pending & -pending;
        pending &= ~(bytes << bit);
        if (bit + c.len > BLOCK_SIZE) {
            carry->spilled = bytes >> (BLOCK_SIZE - bit);
            carry->spilled_role = role;
        }
    }
    block->inner = block->high & ~firsts;
}

/* Adds the characters beyond ASCII to `block`, and returns the edges of Han and kana words. */
static struct edges add_unicode(struct word_scanner *scanner, struct block *block)
{
    uint64_t by_role[ROLE_COUNT] = {0};
    uint64_t *carry = scanner->carry.in_word;

    look_up_characters(scanner, block, by_role);
    block->marks = by_role[ROLE_MARK];
    block->special |= by_role[ROLE_CAPITAL];
    block->start |= by_role[ROLE_START] | by_role[ROLE_CAPITAL];
    block->rest |= block->start | by_role[ROLE_REST] | block->marks;

    uint64_t signs = by_role[ROLE_KANA_SIGN];
    uint64_t han = by_role[ROLE_HAN];
    han = fill(han, han | block->marks, carry[SCRIPT_HAN]);
    uint64_t hiragana = by_role[ROLE_HIRAGANA];
    hiragana = fill(hiragana, hiragana | signs | block->marks, carry[SCRIPT_HIRAGANA]);
    uint64_t katakana = by_role[ROLE_KATAKANA] | (signs & ~hiragana);
    katakana = fill(katakana, katakana | block->marks, carry[SCRIPT_KATAKANA]);

    return edges_union(edges_of(han, &carry[SCRIPT_HAN]),
                       edges_union(edges_of(hiragana, &carry[SCRIPT_HIRAGANA]),
                                   edges_of(katakana, &carry[SCRIPT_KATAKANA])));
}

/* The bytes whose next character the ASCII masks of this block do not describe. */
static uint64_t hidden_successors(const struct block *block)
{
    return block->high | block->high >> 1 | UINT64_C(1) << LAST_BIT;
}

/* The apostrophes and hyphens that a letter or a digit follows. */
static uint64_t inner_joiners(const struct word_scanner *scanner, const struct block *block)
{
    uint64_t doubtful = block->special & hidden_successors(block);
    uint64_t joiners = block->special & ~doubtful & block->rest >> 1;

    for (; doubtful != 0; doubtful &= doubtful - 1)
        if (is_joined_to(scanner, block->offset + lowest_bit(doubtful) + 1))
            joiners |= doubtful & -doubtful;
    return joiners;
}

/* The capitals that begin a subword: those after no capital, and those before a small letter. */
static uint64_t subword_starts(struct word_scanner *scanner, const struct block *block)
{
    uint64_t *carry = &scanner->carry.in_capital;
    uint64_t capitals = block->special & ~block->inner;
    uint64_t with_marks = fill(block->special, block->special | block->marks, *carry);
    uint64_t repeated = capitals & after(with_marks, carry);
    uint64_t doubtful = repeated & hidden_successors(block);
    uint64_t small = block->start & ~block->special;
    uint64_t starts = (capitals & ~repeated) | (repeated & ~doubtful & small >> 1);

    for (; doubtful != 0; doubtful &= doubtful - 1)
        if (is_followed_by_lower(scanner, block->offset + lowest_bit(doubtful)))
            starts |= doubtful & -doubtful;
    return starts;
}

static struct edges find_edges(struct word_scanner *scanner, const struct block_masks *masks)
{
    struct scan_carry *carry = &scanner->carry;
    uint64_t *in_word = carry->in_word;
    enum word_kind kind = scanner->rule->kind;
    struct block block = {
        .offset = scanner->at,
        .start = masks->in[SET_START],
        .rest = masks->in[SET_REST],
        .special = masks->in[SET_SPECIAL],
        .high = masks->high,
    };
    struct edges edges = {0, 0};

    if (block.high | in_word[SCRIPT_HAN] | in_word[SCRIPT_HIRAGANA] | in_word[SCRIPT_KATAKANA])
        edges = add_unicode(scanner, &block);
    if (kind == WORD_IDENT)
        block.start &=
            ~after(fill(block.rest & ~block.marks, block.rest, carry->in_run), &carry->in_run);
    else if (kind == WORD_PROSE)
        block.rest |= inner_joiners(scanner, &block);

    struct edges other =
        edges_of(fill(block.start, block.rest, in_word[SCRIPT_OTHER]), &in_word[SCRIPT_OTHER]);
    if (kind == WORD_SUBWORD) {
        uint64_t cuts = subword_starts(scanner, &block) & ~other.starts;
        other = edges_union(other, (struct edges){cuts, cuts});
    }
    return edges_union(edges, other);
}

static void keep_first_bytes(struct block_masks *masks, size_t count)
{
    uint64_t kept = (UINT64_C(1) << count) - 1;

    for (size_t set = 0; set < SET_COUNT; set++)
        masks->in[set] &= kept;
    masks->high &= kept;
}

static size_t drop_short_words(struct word_scanner *scanner, size_t count)
{
    uint32_t min_len = scanner->rule->min_len;
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        uint32_t start = scanner->starts[i];
        uint32_t end = scanner->ends[i];
        scanner->starts[kept] = start;
        scanner->ends[kept] = end;
        kept += end - start >= min_len;
    }
    return kept;
}

void word_scanner_start(struct word_scanner *scanner, const struct word_rule *rule,
                        const struct word_simd *kernels, const char *text, size_t from, size_t end)
{
    scanner->rule = rule;
    scanner->kernels = kernels;
    scanner->text = text;
    scanner->from = scanner->at = from;
    scanner->end = end;
    scanner->first_invalid = SIZE_MAX;
    scanner->carry = (struct scan_carry){0};
    scanner->has_open_word = false;
    scanner->open_start = 0;
}

bool word_scanner_next(struct word_scanner *scanner, struct batch *batch)
{
    const struct word_simd *kernels = scanner->kernels;
    struct block_masks masks[BATCH_BLOCKS];
    uint64_t starts[BATCH_BLOCKS];
    uint64_t ends[BATCH_BLOCKS];
    size_t from = scanner->at;

    if (from > scanner->end)
        return false;
    /* The last block is short or empty, so that it has room for the end of the last word. */
    size_t left = scanner->end - from;
    size_t full_blocks = left / BLOCK_SIZE;
    size_t blocks = full_blocks < BATCH_BLOCKS ? full_blocks + 1 : BATCH_BLOCKS;
    kernels->classify(&scanner->rule->ascii, scanner->text + from, blocks, masks);
    if (full_blocks < blocks)
        keep_first_bytes(&masks[full_blocks], left % BLOCK_SIZE);

    for (size_t i = 0; i < blocks; i++, scanner->at += BLOCK_SIZE) {
        struct edges edges = find_edges(scanner, &masks[i]);
        starts[i] = edges.starts;
        ends[i] = edges.ends;
    }

    size_t started = scanner->has_open_word;
    scanner->starts[0] = scanner->open_start;
    started += kernels->positions(starts, blocks, (uint32_t)from, scanner->starts + started);
    size_t count = kernels->positions(ends, blocks, (uint32_t)from, scanner->ends);
    scanner->has_open_word = started > count;
    if (scanner->has_open_word)
        scanner->open_start = scanner->starts[count];
    if (scanner->rule->min_len > 1)
        count = drop_short_words(scanner, count);
    *batch = (struct batch){scanner->text, scanner->starts, scanner->ends, scanner->starts,
                            scanner->ends, count,           kernels};
    return true;
}
