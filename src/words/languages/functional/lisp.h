/* What Scheme and Clojure share with Common Lisp. */
#ifndef WORDS_LANGUAGES_FUNCTIONAL_LISP_H
#define WORDS_LANGUAGES_FUNCTIONAL_LISP_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_lisp_code;

/* At the backslash of \a, \( or \space: takes the character as a string. */
bool word_lisp_character(struct lex *lex);

#endif
