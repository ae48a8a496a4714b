/* Blanks out the parts of source text that are not wanted. */
#ifndef WORDS_LANGUAGES_PARTS_H
#define WORDS_LANGUAGES_PARTS_H

#include "words/languages/language.h"
#include "words/languages/lexer/lexer.h"

/* Reads names such as "code,strings" into enum part bits. */
bool word_parts_parse(struct span names, unsigned *parts, struct error *err);

void word_parts_start(struct word_parts_lexer *lexer, const struct word_language *language,
                      struct word_masking masking);

/* Copies whole lines into `masked`, with the blank for every byte but LF that is not wanted. The
 * delimiters of a comment or a string are in no part. Fails where a limit is passed. */
bool word_parts_mask(struct word_parts_lexer *lexer, struct span lines, char *masked,
                     struct error *err);

/* At the end of the file: false, with the line, if something was never closed. */
bool word_parts_are_closed(const struct word_parts_lexer *lexer, struct error *err);

#endif
