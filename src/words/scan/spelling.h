/* The one spelling under which a word is counted: composed (NFC), and case-folded if asked. */
#ifndef WORDS_SCAN_SPELLING_H
#define WORDS_SCAN_SPELLING_H

#include "base/output.h"

struct word_spelling {
    bool fold, drops_soft_hyphens;
};

/* Working memory, for one thread. */
struct word_speller {
    struct word_spelling spelling;
    int32_t *codes;
    size_t capacity;
    struct output text;
};

struct word_speller word_speller_new(struct word_spelling spelling);

/* Respells valid UTF-8. The result is `text` itself, or lasts until the next call and is followed
 * by TEXT_PADDING readable bytes. Fails for lack of memory. */
bool word_speller_spell(struct word_speller *speller, struct span text, struct span *spelled);

void word_speller_free(struct word_speller *speller);

/* Walks a text and its composed form side by side. Composing changes nothing but clusters of a
 * character with its marks, so the nth cluster of one is the nth of the other. */
struct word_alignment {
    struct span original, composed;
    size_t original_at, composed_at;
};

/* Where the first cluster from `offset` of the composed text is in the original. Offsets may not
 * decrease from call to call. */
size_t word_alignment_origin(struct word_alignment *alignment, size_t offset);

#endif
