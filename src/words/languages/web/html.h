/* What XML, Vue and Svelte share with HTML. Tags are code; text and attribute values are strings.
 */
#ifndef WORDS_LANGUAGES_WEB_HTML_H
#define WORDS_LANGUAGES_WEB_HTML_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_html_text, word_html_tag, word_html_value;

/* At <: opens `tag` if a tag starts here. A script or a style sheet may follow its end. */
bool word_html_open_tag(struct lex *lex, const struct lex_region *tag);

#endif
