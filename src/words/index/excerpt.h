/* The text round a word, for lineindex --context. */
#ifndef WORDS_INDEX_EXCERPT_H
#define WORDS_INDEX_EXCERPT_H

#include "words/formats/field.h"

struct excerpt_style {
    uint64_t width;   /* the most characters on each side of the word; UINT64_MAX for all */
    bool is_coloured; /* in the text format */
};

/* `word` lies within `line`. */
void word_excerpt_write(struct output *out, enum word_format format, struct excerpt_style style,
                        struct span line, struct span word);

#endif
