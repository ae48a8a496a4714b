/* Finds the words of a word_rule, 64 bytes at a time. */
#ifndef WORDS_SCAN_SCANNER_H
#define WORDS_SCAN_SCANNER_H

#include <stdbool.h>

#include "words/batch.h"
#include "words/scan/word_rule.h"

/* Words of different scripts may touch, so each script has its own mask. */
enum script { SCRIPT_OTHER, SCRIPT_HAN, SCRIPT_HIRAGANA, SCRIPT_KATAKANA, SCRIPT_COUNT };

/* What one block leaves for the next. The bits tell of its last byte. */
struct scan_carry {
    uint64_t in_word[SCRIPT_COUNT];
    uint64_t in_run;     /* it belongs to an identifier or a number */
    uint64_t in_capital; /* it belongs to a capital or to a mark on one */
    uint64_t spilled;    /* the bytes of a character that reach into the next block */
    enum role spilled_role;
};

struct word_scanner {
    const struct word_rule *rule;
    const struct word_simd *kernels;
    const char *text;
    size_t from, at, end;
    size_t first_invalid; /* the offset of the first byte that is not UTF-8, or SIZE_MAX */
    struct scan_carry carry;
    bool has_open_word; /* a word began in an earlier batch, at `open_start` */
    uint32_t open_start;
    uint32_t starts[1 + BATCH_MAX_WORDS + POSITIONS_SLACK];
    uint32_t ends[BATCH_MAX_WORDS + POSITIONS_SLACK];
};

/* Starts on text[from] up to text[end], after which TEXT_PADDING bytes must be readable.
 * Offsets must fit 32 bits. Nothing is copied or allocated. */
void word_scanner_start(struct word_scanner *scanner, const struct word_rule *rule,
                        const struct word_simd *kernels, const char *text, size_t from, size_t end);

/* Gives the next words, perhaps none, valid until the next call. False at the end. */
bool word_scanner_next(struct word_scanner *scanner, struct batch *batch);

#endif
