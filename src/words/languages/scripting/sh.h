/* What Dockerfiles and recipes share with the shell. */
#ifndef WORDS_LANGUAGES_SCRIPTING_SH_H
#define WORDS_LANGUAGES_SCRIPTING_SH_H

#include "words/languages/lexer/common.h"

extern const struct lex_region word_sh_code;

/* Text in which $name, ${name}, $(command) and `command` are code. */
extern const struct lex_region word_sh_expanding;

bool word_sh_at_word_start(const struct lex *lex);

/* At <<: announces a here-document. If `region` is NULL, that is a string as in the shell. */
bool word_sh_announce(struct lex *lex, const struct lex_region *region);

#endif
