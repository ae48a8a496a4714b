/* What C++ shares with C. */
#ifndef WORDS_LANGUAGES_COMPILED_C_H
#define WORDS_LANGUAGES_COMPILED_C_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_c_code;

#endif
