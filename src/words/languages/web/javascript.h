/* What TypeScript and the languages of web pages share with JavaScript. */
#ifndef WORDS_LANGUAGES_WEB_JAVASCRIPT_H
#define WORDS_LANGUAGES_WEB_JAVASCRIPT_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_js_code, word_jsx_code; /* without and with JSX */
extern const char word_typescript_keywords[];

/* Whether a slash here starts a regular expression, and < an element. */
bool word_js_expects_operand(const struct lex *lex);

#endif
