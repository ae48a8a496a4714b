/* What the fixed form of Fortran shares with the free one. */
#ifndef WORDS_LANGUAGES_COMPILED_FORTRAN_H
#define WORDS_LANGUAGES_COMPILED_FORTRAN_H

#include "words/languages/lexer/common.h"

extern const char word_fortran_keywords[];
extern const struct lex_region word_fortran_directive;

#endif
