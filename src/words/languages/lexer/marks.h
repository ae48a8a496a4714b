/* The two steps of masking that touch every byte: finding the next mark, and blanking. A mark is a
 * place where a rule of the open region may apply. */
#ifndef WORDS_LANGUAGES_LEXER_MARKS_H
#define WORDS_LANGUAGES_LEXER_MARKS_H

#include <stdint.h>

#include "base/cpu.h"
#include "base/span.h"

/* Sets of ASCII bytes: bit h of [l] stands for the byte 16h + l. A mark is a byte of `first` that
 * is also in `alone`, or that comes before a byte of `second`. */
struct lex_marks {
    uint8_t first[16], alone[16], second[16];
};

struct lex_kernels {
    /* The offset of the first mark from `at` on, or the length of the text. */
    size_t (*find)(const struct lex_marks *marks, struct span text, size_t at);

    /* Replaces every byte but LF. */
    void (*blank)(char *text, size_t len, char blank);
};

extern const struct lex_kernels word_lex_kernels_generic, word_lex_kernels_avx2;

const struct lex_kernels *word_lex_kernels_for(enum cpu_level level);

/* Makes a mark of every place where `text` stands. Its first two bytes must be ASCII. */
void word_lex_marks_add(struct lex_marks *marks, struct span text);

#endif
