/* Here-documents, and other regions whose end is found before their contents are read. */
#ifndef WORDS_LANGUAGES_LEXER_ENDS_H
#define WORDS_LANGUAGES_LEXER_ENDS_H

#include "words/languages/lexer/look.h"

/* Where the word that ends a here-document may stand. */
enum lex_document_end {
    LEX_END_ALONE,
    LEX_END_AFTER_TABS,
    LEX_END_INDENTED,
    LEX_END_BEFORE_CODE /* indented, and the line may go on */
};

extern const struct lex_region word_lex_raw_document;

/* Notes a here-document that starts after this line, and skips `len` bytes. `mode` becomes
 * its frame's: for word_lex_find_document_end(), an enum lex_document_end. */
bool word_lex_announce(struct lex *lex, size_t len, const struct lex_region *region,
                       struct span word, unsigned mode);

/* The same, if a name or a quoted word stands at `offset`. Single quotes make the document raw. */
bool word_lex_announce_word(struct lex *lex, size_t offset, const struct lex_region *region,
                            enum lex_document_end end);

/* At a newline in code: opens the first document that was announced. */
void word_lex_start_document(struct lex *lex);

/* The whole lines that follow the lexer's place. */
struct span word_lex_next_lines(const struct lex *lex);

struct span word_lex_without_indent(struct span line);

/* These serve as the `find_end` of a region. */
struct span word_lex_find_document_end(const struct lex *lex, const struct lex_frame *frame);
struct span word_lex_find_closer(const struct lex *lex, const struct lex_frame *frame);
struct span word_lex_find_closer_in_first_column(const struct lex *lex,
                                                 const struct lex_frame *frame);
struct span word_lex_find_unquoted_closer(const struct lex *lex, const struct lex_frame *frame);

#endif
