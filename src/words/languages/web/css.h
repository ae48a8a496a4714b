/* Style sheets, for the languages that hold or extend them. */
#ifndef WORDS_LANGUAGES_WEB_CSS_H
#define WORDS_LANGUAGES_WEB_CSS_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_css_code, word_scss_code, word_css_string;

/* At "url(": whether an address without quotes follows. */
bool word_css_at_bare_url(const struct lex *lex);

#endif
